set(DOC_DIR ${CMAKE_INSTALL_DATADIR}/doc/rocm-assistant)

add_executable(write-shell-help
    shellhelp/main.cpp shellhelp/completions.cpp shellhelp/manualpage.cpp)
set_target_properties(write-shell-help PROPERTIES
    AUTOMOC OFF RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(write-shell-help PRIVATE assistant-commands)
compile_by_folder(write-shell-help)
set(shell_help rocm-assistant.1.gz rocm-assistant.bash _rocm-assistant rocm-assistant.fish)
add_custom_command(OUTPUT ${shell_help}
    COMMAND write-shell-help
    COMMAND gzip --best --no-name --force rocm-assistant.1
    DEPENDS write-shell-help VERBATIM)
add_custom_target(shell-help ALL DEPENDS ${shell_help})

set(made ${CMAKE_CURRENT_BINARY_DIR})
set(share ${CMAKE_INSTALL_DATADIR})
install(FILES ${made}/rocm-assistant.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${made}/rocm-assistant.bash
    DESTINATION ${share}/bash-completion/completions RENAME rocm-assistant)
install(FILES ${made}/rocm-assistant.fish DESTINATION ${share}/fish/vendor_completions.d)
# Debian's zsh reads site-functions only under /usr/local.
install(CODE "
    set(folder site-functions)
    if(EXISTS /etc/debian_version AND CMAKE_INSTALL_PREFIX STREQUAL /usr)
        set(folder vendor-completions)
    endif()
    file(INSTALL \"${made}/_rocm-assistant\"
        DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${share}/zsh/\${folder}\")")

# The policy names the helper by its path, and the prefix may be chosen as late as the install.
install(CODE "
    set(HELPER_DIR \"${HELPER_DIR}\")
    cmake_path(ABSOLUTE_PATH HELPER_DIR BASE_DIRECTORY \"\${CMAKE_INSTALL_PREFIX}\")
    configure_file(\"${CMAKE_CURRENT_SOURCE_DIR}/org.rocmsetupassistant.policy.in\"
        \"${made}/org.rocmsetupassistant.policy\" @ONLY)")
install(FILES ${made}/org.rocmsetupassistant.policy DESTINATION ${share}/polkit-1/actions)

install(FILES rocm-assistant.desktop DESTINATION ${share}/applications)
install(FILES org.rocmsetupassistant.Assistant.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/application.svg
    DESTINATION ${share}/icons/hicolor/scalable/apps RENAME rocm-assistant.svg)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${DOC_DIR})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${DOC_DIR} RENAME copyright)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${DOC_DIR})

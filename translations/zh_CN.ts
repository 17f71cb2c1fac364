<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. No native speaker has reviewed it. -->
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>Text</name>
    <message>
      <location filename="../ui/dialogs/appcheckdialog.cpp" />
      <source>Does %1 use your GPU?</source>
      <translation>%1 是否在使用您的 GPU？</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/appcheckdialog.cpp" />
      <source>It runs a tiny model on the GPU and on the CPU. Nothing is downloaded.</source>
      <translation>将在 GPU 和 CPU 上各运行一个微型模型，不会下载任何内容。</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/applogdialog.cpp" />
      <source>Log of %1</source>
      <translation>%1 的日志</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/applogdialog.cpp" />
      <source>%1 did not start</source>
      <translation>%1 未能启动</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/applogdialog.cpp" />
      <source>Show its &amp;log</source>
      <translation>显示日志(&amp;L)</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/applogdialog.cpp" />
      <source>Support &amp;bundle…</source>
      <translation>诊断包(&amp;B)…</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/appoptionsdialog.cpp" />
      <source>Options for %1</source>
      <translation>%1 的选项</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/appoptionsdialog.cpp" />
      <source>Choose a folder</source>
      <translation>选择文件夹</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/appoptionsdialog.cpp" />
      <source>Your &amp;files</source>
      <translation>您的文件(&amp;F)</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/appoptionsdialog.cpp" />
      <source>&amp;Models</source>
      <translation>模型(&amp;M)</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/appoptionsdialog.cpp" />
      <source>The “models” folder in your files</source>
      <translation>“您的文件”下的“models”文件夹</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/appoptionsdialog.cpp" />
      <source>The GPU</source>
      <translation>GPU</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/appoptionsdialog.cpp" />
      <source>The GPU, through %1</source>
      <translation>GPU（通过 %1）</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/appoptionsdialog.cpp" />
      <source>The CPU (slow)</source>
      <translation>CPU（较慢）</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/appoptionsdialog.cpp" />
      <source>&amp;Compute on</source>
      <translation>计算设备(&amp;C)</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/appoptionsdialog.cpp" />
      <source>Extra &amp;arguments</source>
      <translation>其他参数(&amp;A)</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/appoptionsdialog.cpp" />
      <source>Changes take effect the next time the application starts. No files are moved.</source>
      <translation>更改将在应用下次启动时生效。不会移动任何文件。</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/appoptionsdialog.cpp" />
      <source>&amp;Save</source>
      <translation>保存(&amp;S)</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/appoptionsdialog.cpp" />
      <source>Choose…</source>
      <translation>选择…</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/appoptionsdialog.cpp" />
      <source>M&amp;odel to load</source>
      <translation>要加载的模型(&amp;O)</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/appoptionsdialog.cpp" />
      <source>None; choose one in the web interface</source>
      <translation>无；请在网页界面中选择</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/appoptionsdialog.cpp" />
      <source>Choose a model</source>
      <translation>选择模型</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/appoptionsdialog.cpp" />
      <source>Find the fas&amp;ter back end</source>
      <translation>找出更快的后端(&amp;T)</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/appoptionsdialog.cpp" />
      <source>Measuring with your model, which can take minutes…</source>
      <translation>正在用您的模型测量，可能需要几分钟…</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/appoptionsdialog.cpp" />
      <source>%1 is faster. Save to use it.</source>
      <translation>%1 更快。保存后即可使用。</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/bundledialog.cpp" />
      <source>Support bundle</source>
      <translation>诊断包</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/bundledialog.cpp" />
      <source>&amp;Attach…</source>
      <translation>添加附件(&amp;A)…</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/bundledialog.cpp" />
      <source>Copy s&amp;ummary</source>
      <translation>复制摘要(&amp;U)</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/bundledialog.cpp" />
      <source>&amp;Save…</source>
      <translation>保存(&amp;S)…</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/bundledialog.cpp" />
      <source>Files to include</source>
      <translation>要包含的文件</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/bundledialog.cpp" />
      <source>The text that will be saved</source>
      <translation>将要保存的文本</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/bundledialog.cpp" />
      <source>What happened</source>
      <translation>发生了什么</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/bundledialog.cpp" />
      <source>What did you do, and what happened? A few words make it easier to help you.</source>
      <translation>您做了什么，又发生了什么？简单写几句，别人更容易帮助您。</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/bundledialog.cpp" />
      <source>This is exactly what will be saved. Names, addresses, serial numbers and passwords are masked. Look through it, and untick anything you do not want to share.</source>
      <translation>以下就是将要保存的全部内容。名称、地址、序列号和密码已脱敏；请查看一遍，并取消勾选不想公开的内容。</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/bundledialog.cpp" />
      <source>Gathering and masking…</source>
      <translation>正在收集并脱敏…</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/bundledialog.cpp" />
      <source>%1 (%2)</source>
      <translation>%1（%2）</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/bundledialog.cpp" />
      <source>Nothing is uploaded. %1 of %2 files, %3 before packing.</source>
      <translation>不会上传任何内容。已选 %1 个文件（共 %2 个），打包前为 %3。</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/bundledialog.cpp" />
      <source>Attach logs or other text</source>
      <translation>添加日志或其他文本作为附件</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/bundledialog.cpp" />
      <source>The summary is on the clipboard, as Markdown.</source>
      <translation>摘要已以 Markdown 格式复制到剪贴板。</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/bundledialog.cpp" />
      <source>Save the support bundle</source>
      <translation>保存诊断包</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/bundledialog.cpp" />
      <source>Archives (*.zip *.tar.gz)</source>
      <translation>归档文件 (*.zip *.tar.gz)</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/bundledialog.cpp" />
      <source>Saving…</source>
      <translation>正在保存…</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/bundledialog.cpp" />
      <source>Saved as %1.</source>
      <translation>已保存为 %1。</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/cataloguedialog.cpp" />
      <source>Catalogue</source>
      <translation>知识库</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/cataloguedialog.cpp" />
      <source>The catalogue is what the assistant knows about GPUs and software. The one in use dates from %1.</source>
      <translation>知识库是助手掌握的 GPU 和软件信息。当前所用知识库的日期为 %1。</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/cataloguedialog.cpp" />
      <source>A file, or an https:// address</source>
      <translation>文件或 https:// 地址</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/cataloguedialog.cpp" />
      <source>&amp;Browse…</source>
      <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/cataloguedialog.cpp" />
      <source>Choose a catalogue</source>
      <translation>选择知识库文件</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/cataloguedialog.cpp" />
      <source>&amp;Show changes</source>
      <translation>显示变更(&amp;S)</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/cataloguedialog.cpp" />
      <source>Go back to the built-&amp;in catalogue</source>
      <translation>改回内置知识库(&amp;I)</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/cataloguedialog.cpp" />
      <source>&amp;Use this catalogue</source>
      <translation>使用此知识库(&amp;U)</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/cataloguedialog.cpp" />
      <source>This catalogue cannot be used, so the current one is kept</source>
      <translation>无法使用此知识库，因此保留当前知识库</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/cataloguedialog.cpp" />
      <source>The catalogue of %1 changes no command or address.</source>
      <translation>该知识库（%1）未更改任何命令或地址。</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/cataloguedialog.cpp" />
      <source>The catalogue of %1 changes these commands and addresses. Use it only if you trust them.</source>
      <translation>该知识库（%1）更改了以下命令和地址。请确认它们可信后再使用。</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/cleaningdialog.cpp" />
      <source>Free the cache?</source>
      <translation>要清理缓存吗？</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/cleaningdialog.cpp" />
      <source>These are deleted:</source>
      <translation>将删除以下内容：</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/cleaningdialog.cpp" />
      <source>Your setups need these, so they are kept:</source>
      <translation>您的安装环境需要以下内容，因此予以保留：</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/cleaningdialog.cpp" />
      <source>&amp;Also delete these</source>
      <translation>同时删除这些(&amp;A)</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/cleaningdialog.cpp" />
      <source>&amp;Delete</source>
      <translation>删除(&amp;D)</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/componentsdialog.cpp" />
      <source>Add or remove components</source>
      <translation>添加或移除组件</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/componentsdialog.cpp" />
      <source>The rest of the setup stays as it is. You will see the plan before anything changes.</source>
      <translation>安装环境的其余部分保持不变。在做任何更改之前，您会先看到计划。</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/componentsdialog.cpp" />
      <source>&amp;Review</source>
      <translation>查看计划(&amp;R)</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/componentsdialog.cpp" />
      <source>This is part of the base install, and cannot be removed.</source>
      <translation>这是基础环境的一部分，无法移除。</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/containerdialog.cpp" />
      <source>The Containerfile is written</source>
      <translation>Containerfile 已写入</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/helpdialog.cpp" />
      <source>About ROCm Setup Assistant</source>
      <translation>关于 ROCm 安装助手</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/helpdialog.cpp" />
      <source>Version</source>
      <translation>版本</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/helpdialog.cpp" />
      <source>Licence</source>
      <translation>许可证</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/helpdialog.cpp" />
      <source>It is not a product of AMD's, and it has not been tested on AMD hardware. Its advice rests on other people's reports, and each recommendation says how strong those are.</source>
      <translation>它不是 AMD 的产品，也未在 AMD 硬件上测试过。它的建议基于他人的报告，每条推荐都会说明这些报告的可靠程度。</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/helpdialog.cpp" />
      <source>Manual</source>
      <translation>手册</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/helpdialog.cpp" />
      <source>&amp;Back</source>
      <translation>返回(&amp;B)</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/helpdialog.cpp" />
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/historydialog.cpp" />
      <source>Go back to an earlier point</source>
      <translation>回到较早的还原点</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/historydialog.cpp" />
      <source>The packages come from the cache, so nothing is compiled. Later restore points are kept, and you can return to them.</source>
      <translation>软件包取自缓存，无需编译。较晚的还原点会保留，之后仍可返回。</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/historydialog.cpp" />
      <source>Restore points, newest first</source>
      <translation>还原点，最新的在前</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/historydialog.cpp" />
      <source>&amp;Go back</source>
      <translation>还原(&amp;G)</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/removaldialog.cpp" />
      <source>Remove this setup?</source>
      <translation>要移除此安装环境吗？</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/removaldialog.cpp" />
      <source>Removing %1 frees %2.</source>
      <translation>移除 %1 可释放 %2。</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/removaldialog.cpp" />
      <source>Your environment %1 is kept, with the packages in it.</source>
      <translation>您的环境 %1 及其中的软件包会保留。</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/removaldialog.cpp" />
      <source>These are mounted from elsewhere, and are kept: %1</source>
      <translation>以下内容挂载自其他位置，将会保留：%1</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/removaldialog.cpp" />
      <source>These project environments depend on it, and will stop working:</source>
      <translation>以下项目环境依赖于它，将无法继续使用：</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/removaldialog.cpp" />
      <source>&amp;Delete these too</source>
      <translation>同时删除这些(&amp;D)</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/removaldialog.cpp" />
      <source>You added or changed these, so they are kept:</source>
      <translation>以下内容由您添加或修改，因此予以保留：</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/removaldialog.cpp" />
      <source>&amp;Remove</source>
      <translation>移除(&amp;R)</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/savedialog.cpp" />
      <source>%1 exists. Replace it?</source>
      <translation>%1 已存在。要替换吗？</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/savedialog.cpp" />
      <source>&amp;Replace</source>
      <translation>替换(&amp;R)</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/speeddialog.cpp" />
      <source>Speed test</source>
      <translation>速度测试</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/speeddialog.cpp" />
      <source>Measuring, which takes about a minute. The desktop may be sluggish.</source>
      <translation>正在测量，约需一分钟。桌面可能会卡顿。</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/speeddialog.cpp" />
      <source>The results could not be saved</source>
      <translation>无法保存结果</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/startuplinesdialog.cpp" />
      <source>Comment it out?</source>
      <translation>要将其注释掉吗？</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/startuplinesdialog.cpp" />
      <source>%1, line %2</source>
      <translation>%1，第 %2 行</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/startuplinesdialog.cpp" />
      <source>This takes effect at your next login. A copy of the file is kept, and you can undo the change under “Your machine”.</source>
      <translation>下次登录时生效。该文件会留有备份，您可以在“您的机器”中撤销此更改。</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/startuplinesdialog.cpp" />
      <source>Comment it &amp;out</source>
      <translation>注释掉(&amp;O)</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/startuplinesdialog.cpp" />
      <source>Put it back?</source>
      <translation>要还原吗？</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/startuplinesdialog.cpp" />
      <source>This undoes: %1</source>
      <translation>这将撤销：%1</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/startuplinesdialog.cpp" />
      <source>&amp;Put it back</source>
      <translation>还原(&amp;P)</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/transcriptiondialog.cpp" />
      <source>Choose a recording, and get its text. A larger model makes fewer mistakes.</source>
      <translation>选择一段录音即可得到文字。模型越大，错误越少。</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/transcriptiondialog.cpp" />
      <source>&amp;Model</source>
      <translation>模型(&amp;M)</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/transcriptiondialog.cpp" />
      <source>Choose an audio or video file</source>
      <translation>选择音频或视频文件</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/transcriptiondialog.cpp" />
      <source>%1 (about %2 to download)</source>
      <translation>%1（需下载约 %2）</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/transcriptiondialog.cpp" />
      <source>Choose a &amp;file…</source>
      <translation>选择文件(&amp;F)…</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/transcriptiondialog.cpp" />
      <source>Choose a &amp;file, and download the model…</source>
      <translation>选择文件并下载模型(&amp;F)…</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/transcriptiondialog.cpp" />
      <source>Transcribing %1…</source>
      <translation>正在转写 %1…</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/transcriptiondialog.cpp" />
      <source>Saved %1.</source>
      <translation>已保存 %1。</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/transcriptiondialog.cpp" />
      <source>Transcription failed</source>
      <translation>转写失败</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/transcriptiondialog.cpp" />
      <source>No speech was heard.</source>
      <translation>未检测到语音。</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/transcriptiondialog.cpp" />
      <source>&amp;Copy</source>
      <translation>复制(&amp;C)</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/undodialog.cpp" />
      <source>Restore your environment?</source>
      <translation>要还原您的环境吗？</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/undodialog.cpp" />
      <source>This restores %1 to its earlier state:</source>
      <translation>这会将 %1 还原为原来的状态：</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/workarounddialog.cpp" />
      <source>Find a workaround</source>
      <translation>查找变通方法</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/workarounddialog.cpp" />
      <source>Also try those that &amp;may freeze the desktop; I have saved my work</source>
      <translation>也尝试可能使桌面卡死的方法；我已保存手头的工作(&amp;M)</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/workarounddialog.cpp" />
      <source>&amp;Start</source>
      <translation>开始(&amp;S)</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/workarounddialog.cpp" />
      <source>Sa&amp;ve to the setup</source>
      <translation>保存到安装环境(&amp;V)</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/workarounddialog.cpp" />
      <source>The checks will be run with each of these, then with several together, until they pass. Nothing is changed unless you save the result.</source>
      <translation>将先逐一、再组合使用这些方法运行检查，直到通过。除非您保存结果，否则不会做任何更改。</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/workarounddialog.cpp" />
      <source>May freeze the desktop</source>
      <translation>可能使桌面卡死</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/workarounddialog.cpp" />
      <source>Searching. Closing this window stops it.</source>
      <translation>正在查找。关闭此窗口即可停止。</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/workarounddialog.cpp" />
      <source>Measuring the effect on speed…</source>
      <translation>正在测量对速度的影响…</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/workarounddialog.cpp" />
      <source>The search could not continue</source>
      <translation>查找无法继续</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/workarounddialog.cpp" />
      <source>What the setup would set</source>
      <translation>安装环境将设置的内容</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/workarounddialog.cpp" />
      <source>Run this before your programs</source>
      <translation>请在运行程序前执行</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/workarounddialog.cpp" />
      <source>What it costs</source>
      <translation>代价</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/workarounddialog.cpp" />
      <source>The figures</source>
      <translation>测量数据</translation>
    </message>
    <message>
      <location filename="../ui/mainwindow.cpp" />
      <source>%1 Default values are used for the settings that cannot be read.</source>
      <translation>%1无法读取的设置将使用默认值。</translation>
    </message>
    <message>
      <location filename="../ui/mainwindow.cpp" />
      <source>ROCm Setup Assistant</source>
      <translation>ROCm 安装助手</translation>
    </message>
    <message>
      <location filename="../ui/mainwindow.cpp" />
      <source>This is a recording, not the machine that you are using: %1</source>
      <translation>这是一份机器记录，并非您正在使用的机器：%1</translation>
    </message>
    <message>
      <location filename="../ui/mainwindow.cpp" />
      <source>Step %1 of %2: %3</source>
      <translation>第 %1 步，共 %2 步：%3</translation>
    </message>
    <message>
      <location filename="../ui/mainwindow.cpp" />
      <source>The install is paused.</source>
      <translation>安装已暂停。</translation>
    </message>
    <message>
      <location filename="../ui/mainwindow.cpp" />
      <source>The install is still running.</source>
      <translation>安装仍在进行。</translation>
    </message>
    <message>
      <location filename="../ui/mainwindow.cpp" />
      <source>It can continue without this window. Open the assistant again to see its progress.</source>
      <translation>关闭此窗口后安装仍可继续。再次打开助手即可查看进度。</translation>
    </message>
    <message>
      <location filename="../ui/mainwindow.cpp" />
      <source>&amp;Keep building</source>
      <translation>继续构建(&amp;K)</translation>
    </message>
    <message>
      <location filename="../ui/mainwindow.cpp" />
      <source>Leave it &amp;paused</source>
      <translation>保持暂停(&amp;P)</translation>
    </message>
    <message>
      <location filename="../ui/mainwindow.cpp" />
      <source>&amp;Stop and resume later</source>
      <translation>停止，稍后继续(&amp;S)</translation>
    </message>
    <message>
      <location filename="../ui/pages/advancedoptions.cpp" />
      <source>Best match</source>
      <translation>最佳匹配</translation>
    </message>
    <message>
      <location filename="../ui/pages/advancedoptions.cpp" />
      <source>Replace the kernel's driver with AMD's (DKMS)</source>
      <translation>用 AMD 的驱动（DKMS）替换内核驱动</translation>
    </message>
    <message>
      <location filename="../ui/pages/advancedoptions.cpp" />
      <source>Build and run it in a c&amp;ontainer</source>
      <translation>在容器中构建并运行(&amp;O)</translation>
    </message>
    <message>
      <location filename="../ui/pages/advancedoptions.cpp" />
      <source>Leave empty for a new one, or enter a virtual or conda environment's folder</source>
      <translation>留空则新建；或填写虚拟环境或 conda 环境的文件夹</translation>
    </message>
    <message>
      <location filename="../ui/pages/advancedoptions.cpp" />
      <source>None</source>
      <translation>无</translation>
    </message>
    <message>
      <location filename="../ui/pages/advancedoptions.cpp" />
      <source>GPU &amp;targets</source>
      <translation>GPU 目标架构(&amp;T)</translation>
    </message>
    <message>
      <location filename="../ui/pages/advancedoptions.cpp" />
      <source>&amp;PyTorch</source>
      <translation>PyTorch(&amp;P)</translation>
    </message>
    <message>
      <location filename="../ui/pages/advancedoptions.cpp" />
      <source>P&amp;ython</source>
      <translation>Python(&amp;Y)</translation>
    </message>
    <message>
      <location filename="../ui/pages/advancedoptions.cpp" />
      <source>&amp;Environment</source>
      <translation>环境(&amp;E)</translation>
    </message>
    <message>
      <location filename="../ui/pages/advancedoptions.cpp" />
      <source>&amp;Mirror</source>
      <translation>镜像源(&amp;M)</translation>
    </message>
    <message>
      <location filename="../ui/pages/advancedoptions.cpp" />
      <source>Parallel &amp;jobs</source>
      <translation>并行任务数(&amp;J)</translation>
    </message>
    <message>
      <location filename="../ui/pages/advancedoptions.cpp" />
      <source>&amp;Use cases</source>
      <translation>使用场景(&amp;U)</translation>
    </message>
    <message>
      <location filename="../ui/pages/advancedoptions.cpp" />
      <source>Components</source>
      <translation>组件</translation>
    </message>
    <message>
      <location filename="../ui/pages/advancedoptions.cpp" />
      <source>Re&amp;set these choices</source>
      <translation>重置这些选项(&amp;S)</translation>
    </message>
    <message>
      <location filename="../ui/pages/advancedoptions.cpp" />
      <source>That cannot be done</source>
      <translation>无法实现</translation>
    </message>
    <message>
      <location filename="../ui/pages/advancedoptions.cpp" />
      <source>Another component needs it.</source>
      <translation>其他组件需要它。</translation>
    </message>
    <message>
      <location filename="../ui/pages/advancedoptions.cpp" />
      <source>Not available for this GPU and system: %1.</source>
      <translation>不适用于此 GPU 和系统：%1。</translation>
    </message>
    <message>
      <location filename="../ui/pages/applicationchoice.cpp" />
      <source>What do you want to run, besides your own code?</source>
      <translation>除了您自己的代码，还想运行什么？</translation>
    </message>
    <message>
      <location filename="../ui/pages/applicationchoice.cpp" />
      <source>%1: %2</source>
      <translation>%1：%2</translation>
    </message>
    <message>
      <location filename="../ui/pages/applicationchoice.cpp" />
      <source>not available with this choice</source>
      <translation>此方案不支持</translation>
    </message>
    <message>
      <location filename="../ui/pages/applicationspage.cpp" />
      <source>Applications</source>
      <translation>应用</translation>
    </message>
    <message>
      <location filename="../ui/pages/applicationspage.cpp" />
      <source>Nothing can be installed on a recorded machine.</source>
      <translation>无法在机器记录上安装。</translation>
    </message>
    <message>
      <location filename="../ui/pages/applicationspage.cpp" />
      <source>Your models, outputs and plug-ins are stored separately, so updating or removing an application does not affect them.</source>
      <translation>您的模型、输出和插件单独存放，更新或移除应用都不会影响它们。</translation>
    </message>
    <message>
      <location filename="../ui/pages/applicationspage.cpp" />
      <source>&amp;Fix an existing environment…</source>
      <translation>修复现有环境(&amp;F)…</translation>
    </message>
    <message>
      <location filename="../ui/pages/applicationspage.cpp" />
      <source>Choose an application's folder or a Python environment</source>
      <translation>选择应用的文件夹或 Python 环境</translation>
    </message>
    <message>
      <location filename="../ui/pages/buildoptionsform.cpp" />
      <source>Download everything first, so that the build can be offline</source>
      <translation>先下载全部内容，以便离线构建</translation>
    </message>
    <message>
      <location filename="../ui/pages/buildoptionsform.cpp" />
      <source>Accept libraries that fail the audit</source>
      <translation>接受未通过审查的库</translation>
    </message>
    <message>
      <location filename="../ui/pages/buildoptionsform.cpp" />
      <source>Compile on other machines through icecream</source>
      <translation>通过 icecream 在其他机器上编译</translation>
    </message>
    <message>
      <location filename="../ui/pages/buildoptionsform.cpp" />
      <source>&amp;distcc hosts</source>
      <translation>distcc 主机(&amp;D)</translation>
    </message>
    <message>
      <location filename="../ui/pages/buildoptionsform.cpp" />
      <source>Packages to s&amp;kip</source>
      <translation>要跳过的软件包(&amp;K)</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>Check an&amp;other install</source>
      <translation>检查其他安装(&amp;O)</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>S&amp;peed test</source>
      <translation>速度测试(&amp;P)</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>&amp;Stop</source>
      <translation>停止(&amp;S)</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>Run &amp;again</source>
      <translation>再次运行(&amp;A)</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>&amp;Monitor</source>
      <translation>监视器(&amp;M)</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>A recorded machine cannot be checked</source>
      <translation>无法检查机器记录</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>The checks run programs on the GPU itself.</source>
      <translation>检查需要在 GPU 上实际运行程序。</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>Checking…</source>
      <translation>正在检查…</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>The checks in this bundle</source>
      <translation>此诊断包中的检查</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>They ran on the sender's machine.</source>
      <translation>这些检查是在发送者的机器上运行的。</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>Choose a &amp;folder…</source>
      <translation>选择文件夹(&amp;F)…</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>Choose a ROCm folder or a Python environment</source>
      <translation>选择 ROCm 文件夹或 Python 环境</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>There is nothing to check</source>
      <translation>没有可检查的内容</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>The install cannot be found</source>
      <translation>找不到该安装</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>Earlier results</source>
      <translation>以往的结果</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>The checks were stopped before they finished</source>
      <translation>检查在完成前已停止</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>These results could not be saved</source>
      <translation>无法保存这些结果</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>Notes (%1)</source>
      <translation>提示（%1）</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>Find a &amp;workaround…</source>
      <translation>查找变通方法(&amp;W)…</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>Restore &amp;your environment…</source>
      <translation>还原您的环境(&amp;Y)…</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>Not checked</source>
      <translation>未检查</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>To use it in a terminal</source>
      <translation>在终端中使用</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>Open &amp;terminal</source>
      <translation>打开终端(&amp;T)</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>The setup's “examples” folder has small programs to start from.</source>
      <translation>安装环境的“examples”文件夹中有可供入门的小程序。</translation>
    </message>
    <message>
      <location filename="../ui/pages/diagnosispage.cpp" />
      <source>Use information about this &amp;machine</source>
      <translation>使用本机信息(&amp;M)</translation>
    </message>
    <message>
      <location filename="../ui/pages/diagnosispage.cpp" />
      <source>Explain a log</source>
      <translation>分析日志</translation>
    </message>
    <message>
      <location filename="../ui/pages/diagnosispage.cpp" />
      <source>The log is analysed on this machine, and nothing is uploaded.</source>
      <translation>日志在本机分析，不会上传任何内容。</translation>
    </message>
    <message>
      <location filename="../ui/pages/diagnosispage.cpp" />
      <source>Paste an error, or drop a log or a support bundle on this window.</source>
      <translation>请粘贴错误信息，或将日志或诊断包拖到此窗口中。</translation>
    </message>
    <message>
      <location filename="../ui/pages/diagnosispage.cpp" />
      <source>It can come from a build, pip, apt, the kernel, PyTorch, Ollama or llama.cpp. Include the whole output, not just the last line.</source>
      <translation>日志可以来自构建、pip、apt、内核、PyTorch、Ollama 或 llama.cpp。请提供完整输出，而不只是最后一行。</translation>
    </message>
    <message>
      <location filename="../ui/pages/diagnosispage.cpp" />
      <source>Turn this off for somebody else's log.</source>
      <translation>如果是别人的日志，请关闭此项。</translation>
    </message>
    <message>
      <location filename="../ui/pages/diagnosispage.cpp" />
      <source>&amp;Open a log…</source>
      <translation>打开日志(&amp;O)…</translation>
    </message>
    <message>
      <location filename="../ui/pages/diagnosispage.cpp" />
      <source>&amp;Paste</source>
      <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
      <location filename="../ui/pages/diagnosispage.cpp" />
      <source>The clipboard holds no text. Copy the error first.</source>
      <translation>剪贴板中没有文本。请先复制错误信息。</translation>
    </message>
    <message>
      <location filename="../ui/pages/diagnosispage.cpp" />
      <source>Choose a log</source>
      <translation>选择日志</translation>
    </message>
    <message>
      <location filename="../ui/pages/diagnosispage.cpp" />
      <source>Reading…</source>
      <translation>正在读取…</translation>
    </message>
    <message>
      <location filename="../ui/pages/diagnosispage.cpp" />
      <source>What this support bundle shows</source>
      <translation>此诊断包反映的情况</translation>
    </message>
    <message>
      <location filename="../ui/pages/diagnosispage.cpp" />
      <source>In %1</source>
      <translation>在 %1 中</translation>
    </message>
    <message>
      <location filename="../ui/pages/diagnosispage.cpp" />
      <source>That log cannot be read</source>
      <translation>无法读取该日志</translation>
    </message>
    <message>
      <location filename="../ui/pages/diagnosispage.cpp" />
      <source>In the text that you pasted</source>
      <translation>在您粘贴的文本中</translation>
    </message>
    <message>
      <location filename="../ui/pages/diagnosispage.cpp" />
      <source>Check the GPU</source>
      <translation>检查 GPU</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>Set up</source>
      <translation>开始安装</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>Find the ROCm and PyTorch that suit your GPU, and install them.</source>
      <translation>找到适合您的 GPU 的 ROCm 和 PyTorch 并安装。</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>Verify my GPU</source>
      <translation>验证我的 GPU</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>Run a calculation on the GPU, and check that the results are correct.</source>
      <translation>在 GPU 上运行计算，并检查结果是否正确。</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>Monitor</source>
      <translation>监视器</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>Watch clocks, memory use and temperature, live.</source>
      <translation>实时查看频率、内存用量和温度。</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>Your setups</source>
      <translation>您的安装环境</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>Switch, update, repair or remove what you have installed.</source>
      <translation>切换、更新、修复或移除已安装的内容。</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>Paste or drop any error, and learn its cause and its fix.</source>
      <translation>粘贴或拖入任何错误信息，了解其原因和解决方法。</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>Save a report for a forum or a bug, with private data masked.</source>
      <translation>保存一份隐私数据已脱敏的报告，用于论坛求助或报告缺陷。</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>Appl&amp;ications</source>
      <translation>应用(&amp;I)</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>&amp;Catalogue…</source>
      <translation>知识库(&amp;C)…</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>Looking at this machine…</source>
      <translation>正在检测本机…</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>Found: %1</source>
      <translation>已找到：%1</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>Advice as of %1</source>
      <translation>建议更新于 %1</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>PyTorch on your AMD GPU</source>
      <translation>在您的 AMD GPU 上运行 PyTorch</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>View &amp;progress</source>
      <translation>查看进度(&amp;P)</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>See the cause and the &amp;log</source>
      <translation>查看原因和日志(&amp;L)</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>See the &amp;log</source>
      <translation>查看日志(&amp;L)</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>&amp;Dismiss</source>
      <translation>不再显示(&amp;D)</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>&amp;Discard…</source>
      <translation>丢弃(&amp;D)…</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>&amp;Resume</source>
      <translation>继续(&amp;R)</translation>
    </message>
    <message>
      <location filename="../ui/pages/machinepage.cpp" />
      <source>&amp;Next</source>
      <translation>下一步(&amp;N)</translation>
    </message>
    <message>
      <location filename="../ui/pages/machinepage.cpp" />
      <source>Memory for the integrated G&amp;PU</source>
      <translation>集成显卡的内存(&amp;P)</translation>
    </message>
    <message>
      <location filename="../ui/pages/machinepage.cpp" />
      <source>&amp;Details</source>
      <translation>详情(&amp;D)</translation>
    </message>
    <message>
      <location filename="../ui/pages/machinepage.cpp" />
      <source>Set up for another &amp;machine</source>
      <translation>为其他机器安装(&amp;M)</translation>
    </message>
    <message>
      <location filename="../ui/pages/machinepage.cpp" />
      <source>Choose a card to continue.</source>
      <translation>请选择显卡以继续。</translation>
    </message>
    <message>
      <location filename="../ui/pages/machinepage.cpp" />
      <source>Nothing is changed until you have reviewed the plan.</source>
      <translation>在您确认计划之前不会做任何更改。</translation>
    </message>
    <message>
      <location filename="../ui/pages/machinepage.cpp" />
      <source>This machine is ready</source>
      <translation>本机已就绪</translation>
    </message>
    <message>
      <location filename="../ui/pages/machinepage.cpp" />
      <source>One thing needs your attention</source>
      <translation>有 1 项需要您注意</translation>
    </message>
    <message>
      <location filename="../ui/pages/machinepage.cpp" />
      <source>%1 things need your attention</source>
      <translation>有 %1 项需要您注意</translation>
    </message>
    <message>
      <location filename="../ui/pages/machinepage.cpp" />
      <source>Use this GPU</source>
      <translation>使用此 GPU</translation>
    </message>
    <message>
      <location filename="../ui/pages/machinepage.cpp" />
      <source>Use %1</source>
      <translation>使用 %1</translation>
    </message>
    <message>
      <location filename="../ui/pages/machinepage.cpp" />
      <source>Graphics card</source>
      <translation>显卡</translation>
    </message>
    <message>
      <location filename="../ui/pages/machinepage.cpp" />
      <source>Choose a card, or type part of its name</source>
      <translation>选择显卡，或输入其部分名称</translation>
    </message>
    <message>
      <location filename="../ui/pages/machinepage.cpp" />
      <source>%1 – %2</source>
      <translation>%1 – %2</translation>
    </message>
    <message>
      <location filename="../ui/pages/machinepage.cpp" />
      <source>Which card does Windows have?</source>
      <translation>Windows 使用的是哪款显卡？</translation>
    </message>
    <message>
      <location filename="../ui/pages/machinepage.cpp" />
      <source>Which card does the other machine have?</source>
      <translation>另一台机器使用的是哪款显卡？</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>&amp;Test load</source>
      <translation>测试负载(&amp;T)</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>E&amp;xport CSV…</source>
      <translation>导出 CSV(&amp;X)…</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>&amp;Pause</source>
      <translation>暂停(&amp;P)</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>GPU</source>
      <translation>GPU</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>Keeps the GPU busy for ten seconds, to show its clocks rise and fall.</source>
      <translation>让 GPU 持续运算十秒，以观察其频率的升降。</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>Programs that use this GPU</source>
      <translation>使用此 GPU 的程序</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>&amp;Done</source>
      <translation>完成(&amp;D)</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>Load, power and temperature &amp;over time</source>
      <translation>负载、功耗和温度随时间的变化(&amp;O)</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>%1 at %2</source>
      <translation>%1，位于 %2</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>There is nothing to monitor</source>
      <translation>没有可监视的内容</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>The GPU is no longer detected. It will be shown again when it is back.</source>
      <translation>已检测不到该 GPU。恢复后将重新显示。</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>The test load is running.</source>
      <translation>测试负载正在运行。</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>The GPU is asleep to save power. The monitor does not wake it.</source>
      <translation>GPU 正在休眠以节省电力。监视器不会将其唤醒。</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>The GPU is idle. Its sensors are read less often, so that it can go to sleep.</source>
      <translation>GPU 处于空闲状态，因此降低了读取频次，以便它进入休眠。</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>None that your account can see.</source>
      <translation>没有您的账户有权查看的程序。</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>&amp;End it…</source>
      <translation>结束(&amp;E)…</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>Re&amp;set…</source>
      <translation>重置(&amp;S)…</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>End %1?</source>
      <translation>要结束 %1 吗？</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>The process will be asked to stop, and any unsaved work in it will be lost.</source>
      <translation>将请求该进程退出，其中未保存的内容会丢失。</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>&amp;End the process</source>
      <translation>结束进程(&amp;E)</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>Export the samples</source>
      <translation>导出采样数据</translation>
    </message>
    <message>
      <location filename="../ui/pages/nextalternative.cpp" />
      <source>There is another way to try</source>
      <translation>还有其他方式可以尝试</translation>
    </message>
    <message>
      <location filename="../ui/pages/nextalternative.cpp" />
      <source>Re&amp;view it</source>
      <translation>前往确认(&amp;V)</translation>
    </message>
    <message>
      <location filename="../ui/pages/ownrecipes.cpp" />
      <source>Add a &amp;folder of your own recipes…</source>
      <translation>添加您自己的配方文件夹(&amp;F)…</translation>
    </message>
    <message>
      <location filename="../ui/pages/ownrecipes.cpp" />
      <source>Choose a folder of recipes</source>
      <translation>选择配方文件夹</translation>
    </message>
    <message>
      <location filename="../ui/pages/ownrecipes.cpp" />
      <source>Recipes run commands with your permissions. Tick only those that you trust.</source>
      <translation>配方会以您的权限运行命令。请只勾选您信任的配方。</translation>
    </message>
    <message>
      <location filename="../ui/pages/progresspage.cpp" />
      <source>&amp;Jobs</source>
      <translation>任务数(&amp;J)</translation>
    </message>
    <message>
      <location filename="../ui/pages/progresspage.cpp" />
      <source>Overall progress</source>
      <translation>总体进度</translation>
    </message>
    <message>
      <location filename="../ui/pages/progresspage.cpp" />
      <source>&amp;Home</source>
      <translation>主页(&amp;H)</translation>
    </message>
    <message>
      <location filename="../ui/pages/progresspage.cpp" />
      <source>&amp;Cancel</source>
      <translation>取消(&amp;C)</translation>
    </message>
    <message>
      <location filename="../ui/pages/progresspage.cpp" />
      <source>&amp;Verify my GPU</source>
      <translation>验证我的 GPU(&amp;V)</translation>
    </message>
    <message>
      <location filename="../ui/pages/progresspage.cpp" />
      <source>&amp;Timeline</source>
      <translation>时间线(&amp;T)</translation>
    </message>
    <message>
      <location filename="../ui/pages/progresspage.cpp" />
      <source>Using %1% of the CPU and %2 of memory</source>
      <translation>占用 %1% 的处理器和 %2 内存</translation>
    </message>
    <message>
      <location filename="../ui/pages/progresspage.cpp" />
      <source>It took %1.</source>
      <translation>用时 %1。</translation>
    </message>
    <message>
      <location filename="../ui/pages/progresspage.cpp" />
      <source>Finished work is kept.</source>
      <translation>已完成的工作会保留。</translation>
    </message>
    <message>
      <location filename="../ui/pages/progresspage.cpp" />
      <source>While paused, the install uses no CPU, but keeps its memory.</source>
      <translation>暂停期间，安装不占用 CPU，但仍占用内存。</translation>
    </message>
    <message>
      <location filename="../ui/pages/progresspage.cpp" />
      <source>%1 so far, %2 left</source>
      <translation>已用 %1，剩余 %2</translation>
    </message>
    <message>
      <location filename="../ui/pages/progresspage.cpp" />
      <source>%1 so far, estimating the rest</source>
      <translation>已用 %1，正在估算剩余时间</translation>
    </message>
    <message>
      <location filename="../ui/pages/progresspage.cpp" />
      <source>Check &amp;again</source>
      <translation>再次检查(&amp;A)</translation>
    </message>
    <message>
      <location filename="../ui/pages/progresspage.cpp" />
      <source>Try &amp;again</source>
      <translation>重试(&amp;A)</translation>
    </message>
    <message>
      <location filename="../ui/pages/progresspage.cpp" />
      <source>Cancel the install?</source>
      <translation>要取消安装吗？</translation>
    </message>
    <message>
      <location filename="../ui/pages/progresspage.cpp" />
      <source>Finished packages, downloads and compiled files are kept, so you can resume later.</source>
      <translation>已完成的软件包、下载内容和已编译的文件会保留，以便稍后继续。</translation>
    </message>
    <message>
      <location filename="../ui/pages/progresspage.cpp" />
      <source>&amp;Keep going</source>
      <translation>继续安装(&amp;K)</translation>
    </message>
    <message>
      <location filename="../ui/pages/recommendationpage.cpp" />
      <source>&amp;Advanced: components and versions</source>
      <translation>高级：组件和版本(&amp;A)</translation>
    </message>
    <message>
      <location filename="../ui/pages/recommendationpage.cpp" />
      <source>A choice under Advanced is not available.</source>
      <translation>“高级”中的某项选择不可用。</translation>
    </message>
    <message>
      <location filename="../ui/pages/recommendationpage.cpp" />
      <source>&amp;Other releases (%1)</source>
      <translation>其他版本（%1）(&amp;O)</translation>
    </message>
    <message>
      <location filename="../ui/pages/recommendationpage.cpp" />
      <source>&amp;Ruled out, and why (%1)</source>
      <translation>已排除的方案及原因（%1）(&amp;R)</translation>
    </message>
    <message>
      <location filename="../ui/pages/recommendationpage.cpp" />
      <source>What you asked for cannot be done</source>
      <translation>无法满足您的要求</translation>
    </message>
    <message>
      <location filename="../ui/pages/recommendationpage.cpp" />
      <source>Nothing is known to work for this GPU</source>
      <translation>没有已知可用于此 GPU 的方案</translation>
    </message>
    <message>
      <location filename="../ui/pages/recommendationpage.cpp" />
      <source>The best fit for your GPU</source>
      <translation>最适合您的 GPU 的方案</translation>
    </message>
    <message>
      <location filename="../ui/pages/recommendationpage.cpp" />
      <source>Recommended</source>
      <translation>推荐</translation>
    </message>
    <message>
      <location filename="../ui/pages/recommendationpage.cpp" />
      <source>Details</source>
      <translation>详情</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>Good to know</source>
      <translation>须知</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>What is replaced or removed</source>
      <translation>将被替换或移除的内容</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>Backups are kept in %1.</source>
      <translation>备份保存在 %1。</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>The present packages are kept, and you can restore your environment under “Your setups”.</source>
      <translation>现有的软件包会保留，您可以在“您的安装环境”中还原您的环境。</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>You will be asked for your password once, at the start.</source>
      <translation>开始时会要求您输入一次密码。</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>No password is needed. Your environment %1 is changed.</source>
      <translation>无需密码。您的环境 %1 将被更改。</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>No password is needed. See below what is replaced or removed.</source>
      <translation>无需密码。将被替换或移除的内容见下文。</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>No password is needed, and your system is not changed.</source>
      <translation>无需密码，也不会更改您的系统。</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>&amp;Location</source>
      <translation>位置(&amp;L)</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>&amp;Change…</source>
      <translation>更改(&amp;C)…</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>E&amp;xport as container…</source>
      <translation>导出为容器(&amp;X)…</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>&amp;Start build</source>
      <translation>开始构建(&amp;S)</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>&amp;Install</source>
      <translation>安装(&amp;I)</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>Making the plan…</source>
      <translation>正在制定计划…</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>The install cannot be planned</source>
      <translation>无法制定安装计划</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>Another install is still running.</source>
      <translation>另一个安装仍在进行。</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>This has to be solved first</source>
      <translation>必须先解决此问题</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>Ready to start</source>
      <translation>准备就绪</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>Only system changes will be made</source>
      <translation>仅更改系统</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>For</source>
      <translation>适用于</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>Includes</source>
      <translation>包含</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>Location</source>
      <translation>位置</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>Container</source>
      <translation>容器</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>Skipped</source>
      <translation>已跳过</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>&amp;Packages and their sources</source>
      <translation>软件包及其来源(&amp;P)</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>&amp;Exact commands</source>
      <translation>具体命令(&amp;E)</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>Changes to your system, which can be undone later</source>
      <translation>对系统的更改，之后可以撤销</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>Its recipe names no source.</source>
      <translation>其配方未指定来源。</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>Download instead</source>
      <translation>改为下载</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>Use a local file…</source>
      <translation>使用本地文件…</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>Choose an empty folder</source>
      <translation>选择空文件夹</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>Choose the source archive for %1</source>
      <translation>选择 %1 的源代码归档</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>Archives (*.tar *.tar.* *.tgz)</source>
      <translation>归档文件 (*.tar *.tar.* *.tgz)</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>Choose a folder for the Containerfile</source>
      <translation>选择存放 Containerfile 的文件夹</translation>
    </message>
    <message>
      <location filename="../ui/pages/runproblems.cpp" />
      <source>The install could not continue</source>
      <translation>安装无法继续</translation>
    </message>
    <message>
      <location filename="../ui/pages/runproblems.cpp" />
      <source>%1 failed</source>
      <translation>%1 失败</translation>
    </message>
    <message>
      <location filename="../ui/pages/runproblems.cpp" />
      <source>More…</source>
      <translation>更多…</translation>
    </message>
    <message>
      <location filename="../ui/pages/runproblems.cpp" />
      <source>Reset and re&amp;build this package</source>
      <translation>重置并重新构建此软件包(&amp;B)</translation>
    </message>
    <message>
      <location filename="../ui/pages/runproblems.cpp" />
      <source>&amp;Skip this package and those that need it</source>
      <translation>跳过此软件包及依赖它的软件包(&amp;S)</translation>
    </message>
    <message>
      <location filename="../ui/pages/runproblems.cpp" />
      <source>Open a &amp;terminal in its build folder</source>
      <translation>在其构建文件夹中打开终端(&amp;T)</translation>
    </message>
    <message>
      <location filename="../ui/pages/runproblems.cpp" />
      <source>&amp;Retry where it stopped</source>
      <translation>从停止处重试(&amp;R)</translation>
    </message>
    <message>
      <location filename="../ui/pages/runproblems.cpp" />
      <source>You or an administrator can make the changes with these commands:</source>
      <translation>您或管理员可以用以下命令进行更改：</translation>
    </message>
    <message>
      <location filename="../ui/pages/runproblems.cpp" />
      <source>Start this step again</source>
      <translation>重新开始此步骤</translation>
    </message>
    <message>
      <location filename="../ui/pages/runproblems.cpp" />
      <source>The package index does not have ROCm %1 for your GPU</source>
      <translation>软件包索引中没有适用于您的 GPU 的 ROCm %1</translation>
    </message>
    <message>
      <location filename="../ui/pages/runproblems.cpp" />
      <source>Your setup is unchanged. An earlier release may still be newer than yours.</source>
      <translation>您的安装环境没有改变。较早的版本仍可能比您现有的新。</translation>
    </message>
    <message>
      <location filename="../ui/pages/runproblems.cpp" />
      <source>&amp;Try the previous release</source>
      <translation>尝试前一个版本(&amp;T)</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>&amp;Import a setup…</source>
      <translation>导入安装环境(&amp;I)…</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>&amp;New setup</source>
      <translation>新建安装环境(&amp;N)</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>You have no setups yet.</source>
      <translation>您还没有安装环境。</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>Each setup has its own folder, so trying a new one never harms an old one.</source>
      <translation>每个安装环境都有自己的文件夹，因此尝试新的不会影响旧的。</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>The list of setups cannot be read</source>
      <translation>无法读取安装环境列表</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>The cache uses %1</source>
      <translation>缓存占用 %1</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>Downloads, unfinished builds, and finished packages that make a repair quick.</source>
      <translation>下载内容、未完成的构建，以及可加快修复的已完成软件包。</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>&amp;Free it…</source>
      <translation>清理(&amp;F)…</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>In use</source>
      <translation>使用中</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>Open terminal</source>
      <translation>打开终端</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>Go back to this</source>
      <translation>切换回此环境</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>Use this</source>
      <translation>使用此环境</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>&amp;Verify</source>
      <translation>验证(&amp;V)</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>&amp;Add or remove components…</source>
      <translation>添加或移除组件(&amp;A)…</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>&amp;Update…</source>
      <translation>更新(&amp;U)…</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>Re&amp;pair…</source>
      <translation>修复(&amp;P)…</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>&amp;New project environment…</source>
      <translation>新建项目环境(&amp;N)…</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>&amp;Go back to an earlier point…</source>
      <translation>回到较早的还原点(&amp;G)…</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>&amp;Export for another machine…</source>
      <translation>导出以用于其他机器(&amp;E)…</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>&amp;Remove…</source>
      <translation>移除(&amp;R)…</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>Changes that were made to your system</source>
      <translation>已对系统做的更改</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>Undo…</source>
      <translation>撤销…</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>Export the setup</source>
      <translation>导出安装环境</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>Exporting…</source>
      <translation>正在导出…</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>The earlier file is kept as %1.</source>
      <translation>原文件已保留为 %1。</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>Import a setup</source>
      <translation>导入安装环境</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>Checking whether it fits this machine…</source>
      <translation>正在检查是否适合本机…</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>Choose your project's folder</source>
      <translation>选择项目文件夹</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>The environment is ready. Use it with:
source %1</source>
      <translation>环境已就绪。使用方法：
source %1</translation>
    </message>
    <message>
      <location filename="../ui/widgets/applicationlist.cpp" />
      <source>Check</source>
      <translation>检查</translation>
    </message>
    <message>
      <location filename="../ui/widgets/applicationlist.cpp" />
      <source>Install</source>
      <translation>安装</translation>
    </message>
    <message>
      <location filename="../ui/widgets/applicationlist.cpp" />
      <source>Log</source>
      <translation>日志</translation>
    </message>
    <message>
      <location filename="../ui/widgets/applicationlist.cpp" />
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <location filename="../ui/widgets/applicationlist.cpp" />
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <location filename="../ui/widgets/applicationlist.cpp" />
      <source>&amp;Check that it uses the GPU</source>
      <translation>检查是否使用 GPU(&amp;C)</translation>
    </message>
    <message>
      <location filename="../ui/widgets/applicationlist.cpp" />
      <source>&amp;Options…</source>
      <translation>选项(&amp;O)…</translation>
    </message>
    <message>
      <location filename="../ui/widgets/applicationlist.cpp" />
      <source>Show your &amp;files</source>
      <translation>显示您的文件(&amp;F)</translation>
    </message>
    <message>
      <location filename="../ui/widgets/applicationlist.cpp" />
      <source>Go &amp;back to the earlier version</source>
      <translation>回到之前的版本(&amp;B)</translation>
    </message>
    <message>
      <location filename="../ui/widgets/applicationlist.cpp" />
      <source>No browser could be started. Open %1 yourself.</source>
      <translation>无法启动浏览器。请自行打开 %1。</translation>
    </message>
    <message>
      <location filename="../ui/widgets/apumemorycard.cpp" />
      <source>&amp;Apply…</source>
      <translation>应用(&amp;A)…</translation>
    </message>
    <message>
      <location filename="../ui/widgets/apumemorycard.cpp" />
      <source>Shared memory in GiB</source>
      <translation>共享内存（GiB）</translation>
    </message>
    <message>
      <location filename="../ui/widgets/apumemorycard.cpp" />
      <source>Memory for the GPU</source>
      <translation>GPU 可用的内存</translation>
    </message>
    <message>
      <location filename="../ui/widgets/apumemorycard.cpp" />
      <source>Models can use %1: the reserved or the shared memory, whichever is larger.</source>
      <translation>模型可使用 %1，即预留显存和共享内存中较大的一个。</translation>
    </message>
    <message>
      <location filename="../ui/widgets/apumemorycard.cpp" />
      <source>Models can use %1 now, and %2 after a restart.</source>
      <translation>模型现在可使用 %1，重启后可使用 %2。</translation>
    </message>
    <message>
      <location filename="../ui/widgets/checklist.cpp" />
      <source>Running</source>
      <translation>正在运行</translation>
    </message>
    <message>
      <location filename="../ui/widgets/checklist.cpp" />
      <source>Waiting</source>
      <translation>等待中</translation>
    </message>
    <message>
      <location filename="../ui/widgets/diagnosisview.cpp" />
      <source>Support bundle…</source>
      <translation>诊断包…</translation>
    </message>
    <message>
      <location filename="../ui/widgets/diagnosisview.cpp" />
      <source>Lines that show this</source>
      <translation>相关日志行</translation>
    </message>
    <message>
      <location filename="../ui/widgets/environmentcards.cpp" />
      <source>%1 has a PyTorch for NVIDIA, which cannot use your GPU</source>
      <translation>%1 的 PyTorch 是为 NVIDIA 构建的，无法使用您的 GPU</translation>
    </message>
    <message>
      <location filename="../ui/widgets/environmentcards.cpp" />
      <source>%1 has a PyTorch that uses only the CPU</source>
      <translation>%1 的 PyTorch 只使用处理器</translation>
    </message>
    <message>
      <location filename="../ui/widgets/environmentcards.cpp" />
      <source>Fix it</source>
      <translation>修复</translation>
    </message>
    <message>
      <location filename="../ui/widgets/findingcards.cpp" />
      <source>Look at this machine</source>
      <translation>查看本机</translation>
    </message>
    <message>
      <location filename="../ui/widgets/findingcards.cpp" />
      <source>Find what suits this GPU</source>
      <translation>查找适合此 GPU 的方案</translation>
    </message>
    <message>
      <location filename="../ui/widgets/findingcards.cpp" />
      <source>Go to the setups</source>
      <translation>前往“您的安装环境”</translation>
    </message>
    <message>
      <location filename="../ui/widgets/findingcards.cpp" />
      <source>Its last lines</source>
      <translation>最后几行输出</translation>
    </message>
    <message>
      <location filename="../ui/widgets/loadcard.cpp" />
      <source>Asleep</source>
      <translation>休眠中</translation>
    </message>
    <message>
      <location filename="../ui/widgets/loadcard.cpp" />
      <source>Idle</source>
      <translation>空闲</translation>
    </message>
    <message>
      <location filename="../ui/widgets/loadcard.cpp" />
      <source>%1 % load</source>
      <translation>负载 %1 %</translation>
    </message>
    <message>
      <location filename="../ui/widgets/loadcard.cpp" />
      <source>%1 of %2</source>
      <translation>%1 / %2</translation>
    </message>
    <message>
      <location filename="../ui/widgets/logpane.cpp" />
      <source>Find</source>
      <translation>查找</translation>
    </message>
    <message>
      <location filename="../ui/widgets/logpane.cpp" />
      <source>Find in the log</source>
      <translation>在日志中查找</translation>
    </message>
    <message>
      <location filename="../ui/widgets/logpane.cpp" />
      <source>Fo&amp;llow</source>
      <translation>自动滚动(&amp;L)</translation>
    </message>
    <message>
      <location filename="../ui/widgets/logpane.cpp" />
      <source>First &amp;error</source>
      <translation>第一个错误(&amp;E)</translation>
    </message>
    <message>
      <location filename="../ui/widgets/logpane.cpp" />
      <source>This log shows no error.</source>
      <translation>此日志中没有错误。</translation>
    </message>
    <message>
      <location filename="../ui/widgets/logpane.cpp" />
      <source>&amp;Open</source>
      <translation>打开(&amp;O)</translation>
    </message>
    <message>
      <location filename="../ui/widgets/logpane.cpp" />
      <source>Cop&amp;y</source>
      <translation>复制(&amp;Y)</translation>
    </message>
    <message>
      <location filename="../ui/widgets/logpane.cpp" />
      <source>“%1” is not in this log.</source>
      <translation>此日志中没有“%1”。</translation>
    </message>
    <message>
      <location filename="../ui/widgets/logview.cpp" />
      <source>Nothing has been written to this log yet.</source>
      <translation>此日志尚无内容。</translation>
    </message>
    <message>
      <location filename="../ui/widgets/machinefixcards.cpp" />
      <source>Comment out %1…</source>
      <translation>注释掉 %1…</translation>
    </message>
    <message>
      <location filename="../ui/widgets/machinefixcards.cpp" />
      <source>%1…</source>
      <translation>%1…</translation>
    </message>
    <message>
      <location filename="../ui/widgets/memorypicture.cpp" />
      <source>Only for the GPU, even when idle. Set in the firmware (BIOS); best kept small.</source>
      <translation>仅供 GPU 使用，即使空闲也是如此。在固件（BIOS）中设置，宜设得小一些。</translation>
    </message>
    <message>
      <location filename="../ui/widgets/memorypicture.cpp" />
      <source>The GPU can borrow up to this much. What it does not use is free for programs.</source>
      <translation>GPU 最多可借用这么多。未用到的部分仍归程序使用。</translation>
    </message>
    <message>
      <location filename="../ui/widgets/memorypicture.cpp" />
      <source>Always left to the desktop and your programs.</source>
      <translation>始终留给桌面和您的程序。</translation>
    </message>
    <message>
      <location filename="../ui/widgets/memorypicture.cpp" />
      <source>Reserved: %1</source>
      <translation>预留显存：%1</translation>
    </message>
    <message>
      <location filename="../ui/widgets/memorypicture.cpp" />
      <source>Shared: %1</source>
      <translation>共享：%1</translation>
    </message>
    <message>
      <location filename="../ui/widgets/memorypicture.cpp" />
      <source>System only: %1</source>
      <translation>系统专用：%1</translation>
    </message>
    <message>
      <location filename="../ui/widgets/packagelist.cpp" />
      <source>%1, %2, %3 percent</source>
      <translation>%1，%2，百分之 %3</translation>
    </message>
    <message>
      <location filename="../ui/widgets/packagelist.cpp" />
      <source>Packages</source>
      <translation>软件包</translation>
    </message>
    <message>
      <location filename="../ui/widgets/parts.cpp" />
      <source>Copy</source>
      <translation>复制</translation>
    </message>
    <message>
      <location filename="../ui/widgets/parts.cpp" />
      <source>Copied</source>
      <translation>已复制</translation>
    </message>
    <message>
      <location filename="../ui/widgets/plotarea.cpp" />
      <source>%1, %2 s ago</source>
      <translation>%1，%2 秒前</translation>
    </message>
    <message>
      <location filename="../ui/widgets/plotarea.cpp" />
      <source>%1 min ago</source>
      <translation>%1 分钟前</translation>
    </message>
    <message>
      <location filename="../ui/widgets/plotarea.cpp" />
      <source>now</source>
      <translation>现在</translation>
    </message>
    <message>
      <location filename="../ui/widgets/settingsmenus.cpp" />
      <source>&amp;Appearance</source>
      <translation>外观(&amp;A)</translation>
    </message>
    <message>
      <location filename="../ui/widgets/settingsmenus.cpp" />
      <source>Follow the &amp;desktop</source>
      <translation>跟随系统(&amp;D)</translation>
    </message>
    <message>
      <location filename="../ui/widgets/settingsmenus.cpp" />
      <source>&amp;Light</source>
      <translation>浅色(&amp;L)</translation>
    </message>
    <message>
      <location filename="../ui/widgets/settingsmenus.cpp" />
      <source>Dar&amp;k</source>
      <translation>深色(&amp;K)</translation>
    </message>
    <message>
      <location filename="../ui/widgets/settingsmenus.cpp" />
      <source>New re&amp;leases</source>
      <translation>新版本(&amp;L)</translation>
    </message>
    <message>
      <location filename="../ui/widgets/settingsmenus.cpp" />
      <source>Check &amp;automatically on this page</source>
      <translation>在此页面自动查询(&amp;A)</translation>
    </message>
    <message>
      <location filename="../ui/widgets/settingsmenus.cpp" />
      <source>&amp;Never check</source>
      <translation>从不查询(&amp;N)</translation>
    </message>
    <message>
      <location filename="../ui/widgets/settingsmenus.cpp" />
      <source>%1 (model-translated)</source>
      <translation>%1（AI 模型翻译）</translation>
    </message>
    <message>
      <location filename="../ui/widgets/settingsmenus.cpp" />
      <source>&amp;Language</source>
      <translation>语言(&amp;L)</translation>
    </message>
    <message>
      <location filename="../ui/widgets/sidebar.cpp" />
      <source>ROCm Setup
Assistant</source>
      <translation>ROCm
安装助手</translation>
    </message>
    <message>
      <location filename="../ui/widgets/sidebar.cpp" />
      <source>Home</source>
      <translation>主页</translation>
    </message>
    <message>
      <location filename="../ui/widgets/sidebar.cpp" />
      <source>Your machine</source>
      <translation>您的机器</translation>
    </message>
    <message>
      <location filename="../ui/widgets/sidebar.cpp" />
      <source>Recommendation</source>
      <translation>推荐方案</translation>
    </message>
    <message>
      <location filename="../ui/widgets/sidebar.cpp" />
      <source>Review</source>
      <translation>确认计划</translation>
    </message>
    <message>
      <location filename="../ui/widgets/sidebar.cpp" />
      <source>Checks</source>
      <translation>检查</translation>
    </message>
    <message>
      <location filename="../ui/widgets/statuscard.cpp" />
      <source>Check it &amp;now</source>
      <translation>立即检查(&amp;N)</translation>
    </message>
    <message>
      <location filename="../ui/widgets/statuscard.cpp" />
      <source>Resume</source>
      <translation>继续</translation>
    </message>
    <message>
      <location filename="../ui/widgets/statuscard.cpp" />
      <source>Repair</source>
      <translation>修复</translation>
    </message>
    <message>
      <location filename="../ui/widgets/statuscard.cpp" />
      <source>Make a setup for this GPU</source>
      <translation>为此 GPU 创建安装环境</translation>
    </message>
    <message>
      <location filename="../ui/widgets/storyview.cpp" />
      <source>In the user's words</source>
      <translation>用户的描述</translation>
    </message>
    <message>
      <location filename="../ui/widgets/storyview.cpp" />
      <source>The machine</source>
      <translation>机器</translation>
    </message>
    <message>
      <location filename="../ui/widgets/storyview.cpp" />
      <source>The bundle holds no results of checks.</source>
      <translation>诊断包中没有检查结果。</translation>
    </message>
    <message>
      <location filename="../ui/widgets/storyview.cpp" />
      <source>Each check</source>
      <translation>各项检查</translation>
    </message>
    <message>
      <location filename="../ui/widgets/storyview.cpp" />
      <source>Checks, the newest first</source>
      <translation>检查记录，最新的在前</translation>
    </message>
    <message>
      <location filename="../ui/wizardstate.cpp" />
      <source>Checking %1 for new releases…</source>
      <translation>正在向 %1 查询新版本…</translation>
    </message>
    <message>
      <location filename="../ui/wizardstate.cpp" />
      <source>Could not look for new releases: %1</source>
      <translation>无法查询新版本：%1</translation>
    </message>
    <message>
      <location filename="../app/cli/appoptions.cpp" />
      <source>The folder for its outputs and plug-ins; or “default”.</source>
      <translation>存放输出和插件的文件夹；或“default”。</translation>
    </message>
    <message>
      <location filename="../app/cli/appoptions.cpp" />
      <source>The folder for its models; or “default”.</source>
      <translation>存放模型的文件夹；或“default”。</translation>
    </message>
    <message>
      <location filename="../app/cli/appoptions.cpp" />
      <source>A model's file or name; or “default”.</source>
      <translation>模型的文件或名称；或“default”。</translation>
    </message>
    <message>
      <location filename="../app/cli/appoptions.cpp" />
      <source>Compute with rocm, vulkan or cpu; or “default”.</source>
      <translation>使用 rocm、vulkan 或 cpu 计算；或“default”。</translation>
    </message>
    <message>
      <location filename="../app/cli/appoptions.cpp" />
      <source>Extra arguments for the application, in one pair of quotes; or “default”.</source>
      <translation>传给应用的其他参数，放在一对引号中；或“default”。</translation>
    </message>
    <message>
      <location filename="../app/cli/apps.cpp" />
      <source>Nothing can be installed on a recorded machine. Add --dry-run to see the plan.</source>
      <translation>无法在机器记录上安装。加上 --dry-run 可查看计划。</translation>
    </message>
    <message>
      <location filename="../app/cli/apps.cpp" />
      <source>%1 is not installed.</source>
      <translation>%1 未安装。</translation>
    </message>
    <message>
      <location filename="../app/cli/apps.cpp" />
      <source>“%1” does not take “%2”.</source>
      <translation>“%1”不接受“%2”。</translation>
    </message>
    <message>
      <location filename="../app/cli/apps.cpp" />
      <source>With log: keep printing what is added.</source>
      <translation>用于 log：持续输出新增内容。</translation>
    </message>
    <message>
      <location filename="../app/cli/apps.cpp" />
      <source>The setup that holds the application, or is to hold it.</source>
      <translation>应用所在的（或将要安装到的）安装环境。</translation>
    </message>
    <message>
      <location filename="../app/cli/apps.cpp" />
      <source>%1 Only with check.</source>
      <translation>%1仅用于 check。</translation>
    </message>
    <message>
      <location filename="../app/cli/apps.cpp" />
      <source>“%1” needs a file.</source>
      <translation>“%1”需要指定文件。</translation>
    </message>
    <message>
      <location filename="../app/cli/apps.cpp" />
      <source>“%1” needs an application.</source>
      <translation>“%1”需要指定应用。</translation>
    </message>
    <message>
      <location filename="../app/cli/apps.cpp" />
      <source>Install and run Ollama yourself. The assistant only checks it.</source>
      <translation>Ollama 由您自己安装和运行，助手只负责检查。</translation>
    </message>
    <message>
      <location filename="../app/cli/apps.cpp" />
      <source>Install, start and check applications such as ComfyUI, llama.cpp and Whisper.</source>
      <translation>安装、启动和检查 ComfyUI、llama.cpp、Whisper 等应用。</translation>
    </message>
    <message>
      <location filename="../app/cli/appverbs.cpp" />
      <source>Your files: %1</source>
      <translation>您的文件：%1</translation>
    </message>
    <message>
      <location filename="../app/cli/appverbs.cpp" />
      <source>Note</source>
      <translation>提示</translation>
    </message>
    <message>
      <location filename="../app/cli/appverbs.cpp" />
      <source>%1 is not a server. Run it on a file: %2</source>
      <translation>%1 不是服务器程序。请指定文件来运行它：%2</translation>
    </message>
    <message>
      <location filename="../app/cli/appverbs.cpp" />
      <source>No browser could be started. Open its address yourself.</source>
      <translation>无法启动浏览器。请自行打开其地址。</translation>
    </message>
    <message>
      <location filename="../app/cli/appverbs.cpp" />
      <source>%1 has not been started yet.</source>
      <translation>%1 尚未启动过。</translation>
    </message>
    <message>
      <location filename="../app/cli/appverbs.cpp" />
      <source>Restart the application to use this version.</source>
      <translation>重新启动应用即可使用此版本。</translation>
    </message>
    <message>
      <location filename="../app/cli/appverbs.cpp" />
      <source>Name a command, as in: rocm-assistant apps exec comfyui -- pip list</source>
      <translation>请指定一条命令，例如：rocm-assistant apps exec comfyui -- pip list</translation>
    </message>
    <message>
      <location filename="../app/cli/appverbs.cpp" />
      <source>%1 cannot transcribe files.</source>
      <translation>%1 不能转写文件。</translation>
    </message>
    <message>
      <location filename="../app/cli/appverbs.cpp" />
      <source>Download the model “%1” (about %2)?</source>
      <translation>要下载模型“%1”（约 %2）吗？</translation>
    </message>
    <message>
      <location filename="../app/cli/appverbs.cpp" />
      <source>Use %1 from now on?</source>
      <translation>今后使用 %1 吗？</translation>
    </message>
    <message>
      <location filename="../app/cli/archives.cpp" />
      <source>%1 has no history: only builds from source have one.</source>
      <translation>%1 没有历史记录：只有从源代码构建的安装环境才有。</translation>
    </message>
    <message>
      <location filename="../app/cli/archives.cpp" />
      <source>“setups rollback --to NUMBER” returns to a point, with no compiling.</source>
      <translation>“setups rollback --to NUMBER”可回到某个还原点，无需编译。</translation>
    </message>
    <message>
      <location filename="../app/cli/archives.cpp" />
      <source>Saved %1 (%2).</source>
      <translation>已保存 %1（%2）。</translation>
    </message>
    <message>
      <location filename="../app/cli/bundle.cpp" />
      <source>The bundle has no file “%1”. %2</source>
      <translation>诊断包中没有文件“%1”。%2</translation>
    </message>
    <message>
      <location filename="../app/cli/bundle.cpp" />
      <source>Say where to save the bundle, as in “--output report.zip”.</source>
      <translation>请指定诊断包的保存位置，例如“--output report.zip”。</translation>
    </message>
    <message>
      <location filename="../app/cli/bundle.cpp" />
      <source>To attach “%1”, put --attach before it.</source>
      <translation>要附加“%1”，请在它前面加上 --attach。</translation>
    </message>
    <message>
      <location filename="../app/cli/bundle.cpp" />
      <source>Saved as %1 (%2). Nothing was uploaded; look through it before you post it.</source>
      <translation>已保存为 %1（%2）。未上传任何内容；发布前请先查看一遍。</translation>
    </message>
    <message>
      <location filename="../app/cli/bundle.cpp" />
      <source>Save it as this .zip or .tar.gz.</source>
      <translation>保存为此 .zip 或 .tar.gz 文件。</translation>
    </message>
    <message>
      <location filename="../app/cli/bundle.cpp" />
      <source>Describe what happened in your own words.</source>
      <translation>用您自己的话描述发生了什么。</translation>
    </message>
    <message>
      <location filename="../app/cli/bundle.cpp" />
      <source>Add these logs or other text files, masked too.</source>
      <translation>添加这些日志或其他文本文件，同样会脱敏。</translation>
    </message>
    <message>
      <location filename="../app/cli/bundle.cpp" />
      <source>Leave this file of the bundle out. Can be repeated.</source>
      <translation>从诊断包中排除此文件。可重复指定。</translation>
    </message>
    <message>
      <location filename="../app/cli/bundle.cpp" />
      <source>Print every file as it would be saved.</source>
      <translation>按将要保存的内容输出每个文件。</translation>
    </message>
    <message>
      <location filename="../app/cli/bundle.cpp" />
      <source>Print only the summary, as Markdown for a bug report.</source>
      <translation>仅以 Markdown 格式输出摘要，用于缺陷报告。</translation>
    </message>
    <message>
      <location filename="../app/cli/bundle.cpp" />
      <source>Gather facts and logs for a bug report, with private data masked.</source>
      <translation>为缺陷报告收集信息和日志，并对隐私数据脱敏。</translation>
    </message>
    <message>
      <location filename="../app/cli/catalogue.cpp" />
      <source>The built-in catalogue of %1 is in use.</source>
      <translation>正在使用内置知识库（%1）。</translation>
    </message>
    <message>
      <location filename="../app/cli/catalogue.cpp" />
      <source>A loaded catalogue of %1 is in use.</source>
      <translation>正在使用已加载的知识库（%1）。</translation>
    </message>
    <message>
      <location filename="../app/cli/catalogue.cpp" />
      <source>The catalogue of %1 changes these commands and addresses:</source>
      <translation>该知识库（%1）更改了以下命令和地址：</translation>
    </message>
    <message>
      <location filename="../app/cli/catalogue.cpp" />
      <source>Use this catalogue?</source>
      <translation>要使用此知识库吗？</translation>
    </message>
    <message>
      <location filename="../app/cli/catalogue.cpp" />
      <source>Wrote the catalogue to %1.</source>
      <translation>已将知识库写入 %1。</translation>
    </message>
    <message>
      <location filename="../app/cli/catalogue.cpp" />
      <source>Use: catalogue [show | load FILE-OR-URL | export FILE | reset]</source>
      <translation>用法：catalogue [show | load FILE-OR-URL | export FILE | reset]</translation>
    </message>
    <message>
      <location filename="../app/cli/catalogue.cpp" />
      <source>Show or replace what the assistant knows about GPUs and stacks.</source>
      <translation>显示或替换助手掌握的 GPU 和软件栈信息。</translation>
    </message>
    <message>
      <location filename="../app/cli/checkoptions.cpp" />
      <source>Use the ROCm or Python environment in DIR, not the current setup.</source>
      <translation>使用 DIR 中的 ROCm 或 Python 环境，而非当前安装环境。</translation>
    </message>
    <message>
      <location filename="../app/cli/checkoptions.cpp" />
      <source>Time limit for each program that is run.</source>
      <translation>所运行的每个程序的时限。</translation>
    </message>
    <message>
      <location filename="../app/cli/checkoptions.cpp" />
      <source>Let OpenCL, PyTorch and the other frameworks use whatever device they have, even the CPU. That proves nothing about an AMD GPU.</source>
      <translation>允许 OpenCL、PyTorch 及其他框架使用任何可用设备，包括 CPU。这无法证明 AMD GPU 是否正常。</translation>
    </message>
    <message>
      <location filename="../app/cli/checkoptions.cpp" />
      <source>It was stopped.</source>
      <translation>已停止。</translation>
    </message>
    <message>
      <location filename="../app/cli/command.cpp" />
      <source>There is no command “%1”. %2</source>
      <translation>没有“%1”命令。%2</translation>
    </message>
    <message>
      <location filename="../app/cli/command.cpp" />
      <source>Print JSON, and nothing else, on standard output.</source>
      <translation>仅向标准输出打印 JSON。</translation>
    </message>
    <message>
      <location filename="../app/cli/command.cpp" />
      <source>Show this help.</source>
      <translation>显示此帮助。</translation>
    </message>
    <message>
      <location filename="../app/cli/console.cpp" />
      <source>To ask for help, create a support bundle with “rocm-assistant bundle --output FILE.zip”.</source>
      <translation>如需求助，请用“rocm-assistant bundle --output FILE.zip”创建诊断包。</translation>
    </message>
    <message>
      <location filename="../app/cli/console.cpp" />
      <source>Cannot write to standard output: %1.</source>
      <translation>无法写入标准输出：%1。</translation>
    </message>
    <message>
      <location filename="../app/cli/console.cpp" />
      <source>There is no terminal to ask for confirmation. Add --yes to confirm.</source>
      <translation>没有可用于请求确认的终端。请加上 --yes 进行确认。</translation>
    </message>
    <message>
      <location filename="../app/cli/container.cpp" />
      <source>Name the folder for the Containerfile with --output.</source>
      <translation>请用 --output 指定存放 Containerfile 的文件夹。</translation>
    </message>
    <message>
      <location filename="../app/cli/container.cpp" />
      <source>Wrote %1/Containerfile for %2.</source>
      <translation>已为 %2 写入 %1/Containerfile。</translation>
    </message>
    <message>
      <location filename="../app/cli/container.cpp" />
      <source>Write an install as a Containerfile, and show how to run it.</source>
      <translation>将安装过程写成 Containerfile，并说明如何运行。</translation>
    </message>
    <message>
      <location filename="../app/cli/container.cpp" />
      <source>The folder to write to.</source>
      <translation>要写入的文件夹。</translation>
    </message>
    <message>
      <location filename="../app/cli/detect.cpp" />
      <source>This is a recording, not the machine that you are using.</source>
      <translation>这是一份机器记录，并非您正在使用的机器。</translation>
    </message>
    <message>
      <location filename="../app/cli/detect.cpp" />
      <source>Describe this machine and any problems found.</source>
      <translation>描述本机及其存在的问题。</translation>
    </message>
    <message>
      <location filename="../app/cli/diagnose.cpp" />
      <source>The bundle has no description.</source>
      <translation>诊断包中没有问题描述。</translation>
    </message>
    <message>
      <location filename="../app/cli/diagnose.cpp" />
      <source>Findings</source>
      <translation>发现的问题</translation>
    </message>
    <message>
      <location filename="../app/cli/diagnose.cpp" />
      <source>The bundle shows no fault.</source>
      <translation>诊断包未显示任何故障。</translation>
    </message>
    <message>
      <location filename="../app/cli/diagnose.cpp" />
      <source>Name one log file, or “-” for standard input.</source>
      <translation>请指定一个日志文件，或用“-”表示标准输入。</translation>
    </message>
    <message>
      <location filename="../app/cli/diagnose.cpp" />
      <source>--machine needs this, other or guess, not “%1”.</source>
      <translation>--machine 应为 this、other 或 guess，而不是“%1”。</translation>
    </message>
    <message>
      <location filename="../app/cli/diagnose.cpp" />
      <source>Which machine the log is from: “this” or “other”. The default is this one, unless the log shows otherwise.</source>
      <translation>日志的来源：“this”为本机，“other”为其他机器。默认为本机，除非日志表明并非如此。</translation>
    </message>
    <message>
      <location filename="../app/cli/diagnose.cpp" />
      <source>Explain a log, or a support bundle; “-” is standard input.</source>
      <translation>分析日志或诊断包；“-”表示标准输入。</translation>
    </message>
    <message>
      <location filename="../app/cli/exec.cpp" />
      <source>That failed. “rocm-assistant run” shows why.</source>
      <translation>操作失败。“rocm-assistant run”可显示原因。</translation>
    </message>
    <message>
      <location filename="../app/cli/exec.cpp" />
      <source>Name a command, as in: rocm-assistant exec -- python train.py</source>
      <translation>请指定命令，例如：rocm-assistant exec -- python train.py</translation>
    </message>
    <message>
      <location filename="../app/cli/exec.cpp" />
      <source>The setup in %1 is unfinished or missing. Repair it first.</source>
      <translation>%1 中的安装环境未完成或已丢失。请先修复。</translation>
    </message>
    <message>
      <location filename="../app/cli/exec.cpp" />
      <source>Run a command with a setup active.</source>
      <translation>激活安装环境并在其中运行命令。</translation>
    </message>
    <message>
      <location filename="../app/cli/exec.cpp" />
      <source>Use the setup in DIR, not the current one.</source>
      <translation>使用 DIR 中的安装环境，而非当前的。</translation>
    </message>
    <message>
      <location filename="../app/cli/inspect.cpp" />
      <source>Name a library, a program or a folder to inspect.</source>
      <translation>请指定要查看的库、程序或文件夹。</translation>
    </message>
    <message>
      <location filename="../app/cli/inspect.cpp" />
      <source>None of those files contains GPU code.</source>
      <translation>这些文件都不包含 GPU 代码。</translation>
    </message>
    <message>
      <location filename="../app/cli/inspect.cpp" />
      <source>List the GPUs that libraries or programs have code for.</source>
      <translation>列出库或程序含有适用于哪些 GPU 的代码。</translation>
    </message>
    <message>
      <location filename="../app/cli/install.cpp" />
      <source>Install or build ROCm and PyTorch. Run it again to resume or repair.</source>
      <translation>安装或构建 ROCm 和 PyTorch。再次运行可继续或修复。</translation>
    </message>
    <message>
      <location filename="../app/cli/main.cpp" />
      <source>Usage: rocm-assistant [COMMAND] [OPTION...]</source>
      <translation>用法：rocm-assistant [命令] [选项...]</translation>
    </message>
    <message>
      <location filename="../app/cli/main.cpp" />
      <source>Sets up ROCm and PyTorch for an AMD GPU. Without a command, opens the window.</source>
      <translation>为 AMD GPU 安装 ROCm 和 PyTorch。不带命令时打开窗口。</translation>
    </message>
    <message>
      <location filename="../app/cli/main.cpp" />
      <source>“rocm-assistant COMMAND --help” lists a command's options. The window takes the same options as install.</source>
      <translation>“rocm-assistant 命令 --help”可列出命令的选项。打开窗口时可用的选项与 install 相同。</translation>
    </message>
    <message>
      <location filename="../app/cli/main.cpp" />
      <source>%1 could not be started: %2.</source>
      <translation>无法启动 %1：%2。</translation>
    </message>
    <message>
      <location filename="../app/cli/main.cpp" />
      <source>Usage: rocm-assistant %1 [OPTION...] %2</source>
      <translation>用法：rocm-assistant %1 [选项...] %2</translation>
    </message>
    <message>
      <location filename="../app/cli/main.cpp" />
      <source>%1 does not take “%2”. Put a list with spaces in quotes.</source>
      <translation>%1 不接受“%2”。含空格的列表请加引号。</translation>
    </message>
    <message>
      <location filename="../app/cli/monitor.cpp" />
      <source>This machine has no AMD GPU.</source>
      <translation>本机没有 AMD GPU。</translation>
    </message>
    <message>
      <location filename="../app/cli/monitor.cpp" />
      <source>Choose one of --json and --csv.</source>
      <translation>--json 和 --csv 只能选择一个。</translation>
    </message>
    <message>
      <location filename="../app/cli/monitor.cpp" />
      <source>A test load cannot run on a recorded machine.</source>
      <translation>无法对机器记录施加测试负载。</translation>
    </message>
    <message>
      <location filename="../app/cli/monitor.cpp" />
      <source>Stop after N samples.</source>
      <translation>采样 N 次后停止。</translation>
    </message>
    <message>
      <location filename="../app/cli/monitor.cpp" />
      <source>Read the sensors this often, even if that keeps an idle GPU awake.</source>
      <translation>按此间隔读取传感器，即使这会让空闲的 GPU 无法休眠。</translation>
    </message>
    <message>
      <location filename="../app/cli/monitor.cpp" />
      <source>Keep the GPU busy for ten seconds, show its clocks rise and fall, and stop.</source>
      <translation>让 GPU 持续运算十秒，显示其频率的升降，然后停止。</translation>
    </message>
    <message>
      <location filename="../app/cli/monitor.cpp" />
      <source>Print the samples as CSV.</source>
      <translation>以 CSV 格式输出采样数据。</translation>
    </message>
    <message>
      <location filename="../app/cli/monitor.cpp" />
      <source>Show the clocks, memory use and load of each GPU.</source>
      <translation>显示每个 GPU 的频率、内存用量和负载。</translation>
    </message>
    <message>
      <location filename="../app/cli/progressbars.cpp" />
      <source>%1 left</source>
      <translation>剩余 %1</translation>
    </message>
    <message>
      <location filename="../app/cli/progressbars.cpp" />
      <source>Total</source>
      <translation>总计</translation>
    </message>
    <message>
      <location filename="../app/cli/recommend.cpp" />
      <source>Recommended: %1 (%2)</source>
      <translation>推荐：%1（%2）</translation>
    </message>
    <message>
      <location filename="../app/cli/recommend.cpp" />
      <source>Evidence</source>
      <translation>依据</translation>
    </message>
    <message>
      <location filename="../app/cli/recommend.cpp" />
      <source>There is nothing to recommend.</source>
      <translation>没有可推荐的方案。</translation>
    </message>
    <message>
      <location filename="../app/cli/recommend.cpp" />
      <source>Alternatives, for --stack</source>
      <translation>备选方案，可用于 --stack</translation>
    </message>
    <message>
      <location filename="../app/cli/recommend.cpp" />
      <source>%1, through an override. %2.</source>
      <translation>%1，需借助覆盖设置。%2。</translation>
    </message>
    <message>
      <location filename="../app/cli/recommend.cpp" />
      <source>%1. %2.</source>
      <translation>%1。%2。</translation>
    </message>
    <message>
      <location filename="../app/cli/recommend.cpp" />
      <source>Ruled out</source>
      <translation>已排除的方案</translation>
    </message>
    <message>
      <location filename="../app/cli/recommend.cpp" />
      <source>From the catalogue of %1.</source>
      <translation>依据 %1 的知识库。</translation>
    </message>
    <message>
      <location filename="../app/cli/recommend.cpp" />
      <source>First ask the package indexes which releases they have.</source>
      <translation>先向软件包索引查询其提供的版本。</translation>
    </message>
    <message>
      <location filename="../app/cli/recommend.cpp" />
      <source>Use this mirror instead of each stack's own package index.</source>
      <translation>使用此镜像源，而不是各软件栈自己的软件包索引。</translation>
    </message>
    <message>
      <location filename="../app/cli/recommend.cpp" />
      <source>Recommend the ROCm and PyTorch that suit this machine, and explain why.</source>
      <translation>推荐适合本机的 ROCm 和 PyTorch，并说明原因。</translation>
    </message>
    <message>
      <location filename="../app/cli/replaceprocess.cpp" />
      <source>The container does not see %1, so this starts in %2.</source>
      <translation>容器看不到 %1，因此将在 %2 中启动。</translation>
    </message>
    <message>
      <location filename="../app/cli/review.cpp" />
      <source>Stack</source>
      <translation>软件栈</translation>
    </message>
    <message>
      <location filename="../app/cli/review.cpp" />
      <source>GPU targets</source>
      <translation>GPU 目标架构</translation>
    </message>
    <message>
      <location filename="../app/cli/review.cpp" />
      <source>Environment</source>
      <translation>环境</translation>
    </message>
    <message>
      <location filename="../app/cli/review.cpp" />
      <source>Change</source>
      <translation>更改</translation>
    </message>
    <message>
      <location filename="../app/cli/review.cpp" />
      <source>Backups</source>
      <translation>备份</translation>
    </message>
    <message>
      <location filename="../app/cli/review.cpp" />
      <source>As root</source>
      <translation>以 root 身份</translation>
    </message>
    <message>
      <location filename="../app/cli/review.cpp" />
      <source>Print the plan with its exact commands, and change nothing.</source>
      <translation>输出计划及其具体命令，不做任何更改。</translation>
    </message>
    <message>
      <location filename="../app/cli/review.cpp" />
      <source>%1 %2</source>
      <translation>%1 %2</translation>
    </message>
    <message>
      <location filename="../app/cli/review.cpp" />
      <source>Start?</source>
      <translation>要开始吗？</translation>
    </message>
    <message>
      <location filename="../app/cli/review.cpp" />
      <source>If the problem persists, the next thing to try is %1:</source>
      <translation>如果问题仍然存在，接下来可尝试 %1：</translation>
    </message>
    <message>
      <location filename="../app/cli/run.cpp" />
      <source>%1 has not failed, and the install is still running. Cancel it first.</source>
      <translation>%1 并未失败，且安装仍在进行。请先取消安装。</translation>
    </message>
    <message>
      <location filename="../app/cli/run.cpp" />
      <source>The worker process is not responding.</source>
      <translation>工作进程没有响应。</translation>
    </message>
    <message>
      <location filename="../app/cli/run.cpp" />
      <source>This is the build folder of %1. Its commands are in %2.</source>
      <translation>这是 %1 的构建文件夹。其命令在 %2 中。</translation>
    </message>
    <message>
      <location filename="../app/cli/run.cpp" />
      <source>“%1” needs a package.</source>
      <translation>“%1”需要指定软件包。</translation>
    </message>
    <message>
      <location filename="../app/cli/run.cpp" />
      <source>“jobs” needs a whole number from 1 to %1.</source>
      <translation>“jobs”需要 1 到 %1 之间的整数。</translation>
    </message>
    <message>
      <location filename="../app/cli/run.cpp" />
      <source>No install is running.</source>
      <translation>没有正在进行的安装。</translation>
    </message>
    <message>
      <location filename="../app/cli/run.cpp" />
      <source>Watch or control a running install, or resume one that stopped.</source>
      <translation>查看或控制正在进行的安装，或继续已停止的安装。</translation>
    </message>
    <message>
      <location filename="../app/cli/run.cpp" />
      <source>Use the install in DIR, not the running or latest one.</source>
      <translation>针对 DIR 中的安装，而非正在进行的或最近的一次。</translation>
    </message>
    <message>
      <location filename="../app/cli/runview.cpp" />
      <source>The whole log: %1</source>
      <translation>完整日志：%1</translation>
    </message>
    <message>
      <location filename="../app/cli/runview.cpp" />
      <source>Why %1 failed:</source>
      <translation>%1 失败的原因：</translation>
    </message>
    <message>
      <location filename="../app/cli/runview.cpp" />
      <source>Install it</source>
      <translation>安装</translation>
    </message>
    <message>
      <location filename="../app/cli/runview.cpp" />
      <source>Export it</source>
      <translation>导出</translation>
    </message>
    <message>
      <location filename="../app/cli/runview.cpp" />
      <source>Finished work is kept. Run the same command again to continue.</source>
      <translation>已完成的工作会保留。再次运行同一命令即可继续。</translation>
    </message>
    <message>
      <location filename="../app/cli/runview.cpp" />
      <source>Use it</source>
      <translation>使用</translation>
    </message>
    <message>
      <location filename="../app/cli/runview.cpp" />
      <source>Check it</source>
      <translation>检查</translation>
    </message>
    <message>
      <location filename="../app/cli/runview.cpp" />
      <source>Jobs</source>
      <translation>任务数</translation>
    </message>
    <message>
      <location filename="../app/cli/runview.cpp" />
      <source>Time</source>
      <translation>已用时间</translation>
    </message>
    <message>
      <location filename="../app/cli/runview.cpp" />
      <source>Left</source>
      <translation>剩余时间</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>%1 (current)</source>
      <translation>%1（当前）</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>There are no setups.</source>
      <translation>没有安装环境。</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>The cache uses %1; “setups clean” frees what no setup needs.</source>
      <translation>缓存占用 %1；“setups clean”可释放所有安装环境都不需要的部分。</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>What you added or changed there is deleted too:</source>
      <translation>您在其中添加或修改的内容也将被删除：</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>What you added or changed there is kept, unless you pass --with-additions:</source>
      <translation>除非指定 --with-additions，否则您在其中添加或修改的内容将予以保留：</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>Mounts, kept</source>
      <translation>挂载点，保留</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>Yours, kept</source>
      <translation>您的内容，保留</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>Remove it?</source>
      <translation>要移除吗？</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>Your setups need these, so they are kept, unless you pass --all:</source>
      <translation>您的安装环境需要以下内容，除非指定 --all，否则予以保留：</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>Delete them?</source>
      <translation>要删除吗？</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>“%1” needs a folder.</source>
      <translation>“%1”需要指定文件夹。</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>“%1” needs a component or a recipe.</source>
      <translation>“%1”需要指定组件或配方。</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>With remove: also delete what you added to the setup or changed in it.</source>
      <translation>用于 remove：同时删除您在安装环境中添加或修改的内容。</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>With clean: also delete the archives and unfinished builds of your setups.</source>
      <translation>用于 clean：同时删除安装环境的归档和未完成的构建。</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>With fix: do not run the checks afterwards.</source>
      <translation>用于 fix：完成后不运行检查。</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>With add, update or fix: take wheels from this mirror.</source>
      <translation>用于 add、update 或 fix：从此镜像源获取 wheel 包。</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>With add: use the *.toml recipes in DIR too. Can be repeated.</source>
      <translation>用于 add：同时使用 DIR 中的 *.toml 配方。可重复指定。</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>With rollback: return to this point of the setup's history.</source>
      <translation>用于 rollback：回到安装环境历史记录中的此还原点。</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>With update or import: the new folder. A build works only where it was made.</source>
      <translation>用于 update 或 import：新文件夹。构建结果只能在构建时的位置使用。</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>With import: refuse a build that lacks one of these GPU targets.</source>
      <translation>用于 import：拒绝缺少其中任一 GPU 目标架构的构建。</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>List, switch, roll back, change, update, repair, export or remove setups.</source>
      <translation>列出、切换、回滚、更改、更新、修复、导出或移除安装环境。</translation>
    </message>
    <message>
      <location filename="../app/cli/speed.cpp" />
      <source>Measuring, which takes about a minute…</source>
      <translation>正在测量，约需一分钟…</translation>
    </message>
    <message>
      <location filename="../app/cli/speed.cpp" />
      <source>Measure the GPU's speed, and compare it with the last time.</source>
      <translation>测量 GPU 的速度，并与上次比较。</translation>
    </message>
    <message>
      <location filename="../app/cli/speed.cpp" />
      <source>Leave out PyTorch.</source>
      <translation>不包括 PyTorch。</translation>
    </message>
    <message>
      <location filename="../app/cli/system.cpp" />
      <source>%1 (undone)</source>
      <translation>%1（已撤销）</translation>
    </message>
    <message>
      <location filename="../app/cli/system.cpp" />
      <source>The assistant has made no change to this system.</source>
      <translation>助手未对此系统做过任何更改。</translation>
    </message>
    <message>
      <location filename="../app/cli/system.cpp" />
      <source>Use --variable in a separate command: unlike the other fixes, it does not need root.</source>
      <translation>请在单独的命令中使用 --variable：与其他修复不同，它不需要 root 权限。</translation>
    </message>
    <message>
      <location filename="../app/cli/system.cpp" />
      <source>There is nothing that a system change could fix.</source>
      <translation>没有可通过系统更改修复的问题。</translation>
    </message>
    <message>
      <location filename="../app/cli/system.cpp" />
      <source>There is nothing to fix automatically. You can choose to apply these fixes:</source>
      <translation>没有可自动修复的问题。您可以选择应用以下修复：</translation>
    </message>
    <message>
      <location filename="../app/cli/system.cpp" />
      <source>--%1 needs a value.</source>
      <translation>--%1 需要一个值。</translation>
    </message>
    <message>
      <location filename="../app/cli/system.cpp" />
      <source>Backup</source>
      <translation>备份</translation>
    </message>
    <message>
      <location filename="../app/cli/system.cpp" />
      <source>To undo it</source>
      <translation>撤销方法</translation>
    </message>
    <message>
      <location filename="../app/cli/system.cpp" />
      <source>This takes effect at your next login. You can then confirm it with “rocm-assistant system list”.</source>
      <translation>下次登录时生效。届时可用“rocm-assistant system list”确认。</translation>
    </message>
    <message>
      <location filename="../app/cli/system.cpp" />
      <source>Start the graphics driver with cwsr_enable=0 or runpm=0. Can be repeated.</source>
      <translation>以 cwsr_enable=0 或 runpm=0 启动显卡驱动。可重复指定。</translation>
    </message>
    <message>
      <location filename="../app/cli/system.cpp" />
      <source>Comment out the lines of your start-up files that set this variable.</source>
      <translation>注释掉启动文件中设置此变量的行。</translation>
    </message>
    <message>
      <location filename="../app/cli/system.cpp" />
      <source>Use: system [list | fix | undo NUMBER]</source>
      <translation>用法：system [list | fix | undo NUMBER]</translation>
    </message>
    <message>
      <location filename="../app/cli/system.cpp" />
      <source>--%1 belongs to “system fix”.</source>
      <translation>--%1 是“system fix”的选项。</translation>
    </message>
    <message>
      <location filename="../app/cli/system.cpp" />
      <source>A recorded machine cannot be changed. Add --dry-run to see the plan.</source>
      <translation>无法更改机器记录。加上 --dry-run 可查看计划。</translation>
    </message>
    <message>
      <location filename="../app/cli/system.cpp" />
      <source>List or undo changes to this machine, or fix GPU access, an APU's memory, the driver's options, stale variables and forced clocks.</source>
      <translation>列出或撤销对本机的更改，或修复 GPU 访问权限、APU 内存、驱动选项、过时的变量和被强制设定的频率。</translation>
    </message>
    <message>
      <location filename="../app/cli/verify.cpp" />
      <source>--only needs the name of at least one check.</source>
      <translation>--only 需要至少一项检查的名称。</translation>
    </message>
    <message>
      <location filename="../app/cli/verify.cpp" />
      <source>Choose either --only or --quick.</source>
      <translation>--only 和 --quick 只能选择一个。</translation>
    </message>
    <message>
      <location filename="../app/cli/verify.cpp" />
      <source>To give it a PyTorch for your GPU, run: %1</source>
      <translation>要为它装上适合您的 GPU 的 PyTorch，请运行：%1</translation>
    </message>
    <message>
      <location filename="../app/cli/verify.cpp" />
      <source>To try the known workarounds, run: %1</source>
      <translation>要尝试已知的变通方法，请运行：%1</translation>
    </message>
    <message>
      <location filename="../app/cli/verify.cpp" />
      <source>It has not been checked yet.</source>
      <translation>尚未检查。</translation>
    </message>
    <message>
      <location filename="../app/cli/verify.cpp" />
      <source>Run only these checks (%1) or stages (%2).</source>
      <translation>只运行这些检查（%1）或阶段（%2）。</translation>
    </message>
    <message>
      <location filename="../app/cli/verify.cpp" />
      <source>Run only the quick checks, which take a moment.</source>
      <translation>只运行快速检查，片刻即可完成。</translation>
    </message>
    <message>
      <location filename="../app/cli/verify.cpp" />
      <source>List the earlier results instead.</source>
      <translation>改为列出以往的结果。</translation>
    </message>
    <message>
      <location filename="../app/cli/verify.cpp" />
      <source>Check that the GPU works and gives correct results.</source>
      <translation>检查 GPU 是否正常工作，以及结果是否正确。</translation>
    </message>
    <message>
      <location filename="../app/cli/workaround.cpp" />
      <source>Trying: %1</source>
      <translation>正在尝试：%1</translation>
    </message>
    <message>
      <location filename="../app/cli/workaround.cpp" />
      <source>Some trials may freeze the desktop until you restart, so save your work first. Try those too?</source>
      <translation>某些尝试可能使桌面卡死，直到重启才能恢复，请先保存手头的工作。也要尝试这些吗？</translation>
    </message>
    <message>
      <location filename="../app/cli/workaround.cpp" />
      <source>--allow-hang includes them. Save your work first.</source>
      <translation>--allow-hang 可包含这些尝试。请先保存手头的工作。</translation>
    </message>
    <message>
      <location filename="../app/cli/workaround.cpp" />
      <source>Save it to the setup?</source>
      <translation>要保存到安装环境吗？</translation>
    </message>
    <message>
      <location filename="../app/cli/workaround.cpp" />
      <source>The workaround is saved, and takes effect the next time the setup is activated.</source>
      <translation>变通方法已保存，下次激活安装环境时生效。</translation>
    </message>
    <message>
      <location filename="../app/cli/workaround.cpp" />
      <source>Nothing was saved. Run those lines before your programs.</source>
      <translation>未保存任何内容。请在运行程序前执行这几行。</translation>
    </message>
    <message>
      <location filename="../app/cli/workaround.cpp" />
      <source>%1 is not a setup, so nothing was saved to it.</source>
      <translation>%1 不是安装环境，因此未向其保存任何内容。</translation>
    </message>
    <message>
      <location filename="../app/cli/workaround.cpp" />
      <source>The setup has no workaround now.</source>
      <translation>该安装环境现在没有变通方法。</translation>
    </message>
    <message>
      <location filename="../app/cli/workaround.cpp" />
      <source>Trials that hung will be included in the next search.</source>
      <translation>下次查找将包含曾导致卡死的尝试。</translation>
    </message>
    <message>
      <location filename="../app/cli/workaround.cpp" />
      <source>Include the trials that may freeze the desktop.</source>
      <translation>包含可能使桌面卡死的尝试。</translation>
    </message>
    <message>
      <location filename="../app/cli/workaround.cpp" />
      <source>Search for variables that make the failed checks pass.</source>
      <translation>查找能让失败的检查通过的变量。</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Read the machine recorded in this folder or support bundle, instead of this one.</source>
      <translation>读取此文件夹或诊断包中记录的机器，而非本机。</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>The GPU targets, such as gfx1012; they need not be in this machine.</source>
      <translation>GPU 目标架构，例如 gfx1012；不必是本机已有的。</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Use only the GPU at this PCI address. Can be repeated.</source>
      <translation>仅使用此 PCI 地址上的 GPU。可重复指定。</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Use this stack instead of the recommended one.</source>
      <translation>使用此软件栈，而非推荐的。</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>The ROCm version, such as 6.4.</source>
      <translation>ROCm 版本，例如 6.4。</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>The PyTorch version, such as 2.9.</source>
      <translation>PyTorch 版本，例如 2.9。</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>The Python version, such as 3.12.</source>
      <translation>Python 版本，例如 3.12。</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Exactly these components, such as torch,jupyter; or “none”.</source>
      <translation>仅安装这些组件，例如 torch,jupyter；或“none”。</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Let an APU use this much of the machine's memory, such as 96G.</source>
      <translation>APU 可使用的本机内存大小，例如 96G。</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Install into DIR, which must be new, empty or an earlier setup.</source>
      <translation>安装到 DIR，它必须是新文件夹、空文件夹或以前的安装环境。</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Run at most N jobs at once, across all packages.</source>
      <translation>所有软件包合计最多同时运行 N 个任务。</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Add the *.toml recipes in DIR. Can be repeated.</source>
      <translation>添加 DIR 中的 *.toml 配方。可重复指定。</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Build from a local archive instead of downloading. Can be repeated.</source>
      <translation>从本地归档构建，而不下载。可重复指定。</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Use the prebuilt ROCm in DIR, and build only what it lacks for the GPU.</source>
      <translation>使用 DIR 中预编译的 ROCm，只构建它缺少的、该 GPU 所需的部分。</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Build from source in a “container”, or on the “host”.</source>
      <translation>在容器中（“container”）或在宿主机上（“host”）从源代码构建。</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Fetch every source before building, so the build can be offline.</source>
      <translation>构建前获取全部源代码，以便离线构建。</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Only fetch the wheels, to install offline or export them later.</source>
      <translation>仅下载 wheel 包，以便稍后离线安装或导出。</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Leave out these packages, and all that need them.</source>
      <translation>排除这些软件包以及所有依赖它们的软件包。</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Compile host code on these machines, written as in DISTCC_HOSTS.</source>
      <translation>在这些机器上编译主机代码，写法同 DISTCC_HOSTS。</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Compile host code through this machine's icecream daemon.</source>
      <translation>通过本机的 icecream 守护进程编译主机代码。</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Report a step that has been silent and idle for this long.</source>
      <translation>步骤无输出且空闲达到此时长时进行报告。</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Accept libraries with undefined symbols or without code for the GPU.</source>
      <translation>接受含有未定义符号或缺少该 GPU 代码的库。</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Take wheels from this mirror of the stack's index.</source>
      <translation>从软件栈索引的此镜像源获取 wheel 包。</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Install wheels into this existing virtual or conda environment.</source>
      <translation>将 wheel 包安装到这个现有的虚拟环境或 conda 环境中。</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Also raise an APU's memory limit to three quarters of the memory, if it is lower.</source>
      <translation>如果 APU 可用的内存不足总量的四分之三，同时将其提高到四分之三。</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>What amdgpu-install installs, such as hiplibsdk,opencl.</source>
      <translation>amdgpu-install 要安装的内容，例如 hiplibsdk,opencl。</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Let amdgpu-install replace the kernel's graphics driver.</source>
      <translation>允许 amdgpu-install 替换内核的显卡驱动。</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>The list of GPU targets is empty. Name one, such as gfx1012.</source>
      <translation>GPU 目标架构列表为空。请指定一个，例如 gfx1012。</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>--build-in needs “container” or “host”, not “%1”.</source>
      <translation>--build-in 需要“container”或“host”，而不是“%1”。</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>--source needs NAME=FILE, not “%1”.</source>
      <translation>--source 应为 NAME=FILE，而不是“%1”。</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>--%1 needs a whole number from %2 to %3, not “%4”.</source>
      <translation>--%1 应为 %2 到 %3 之间的整数，而不是“%4”。</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>There is no option %1 here. %2</source>
      <translation>此处没有 %1 选项。%2</translation>
    </message>
    <message>
      <location filename="../app/system/main.cpp" />
      <source>The root helper must be started through polkit or sudo.</source>
      <translation>root 辅助程序必须通过 polkit 或 sudo 启动。</translation>
    </message>
    <message>
      <location filename="../app/system/main.cpp" />
      <source>The calling user has no name.</source>
      <translation>发起调用的用户没有用户名。</translation>
    </message>
    <message>
      <location filename="../app/window/main.cpp" />
      <source>Open this application.</source>
      <translation>打开此应用。</translation>
    </message>
    <message>
      <location filename="../app/window/main.cpp" />
      <source>There is no display for the window. “rocm-assistant --help” lists the commands.</source>
      <translation>没有可显示窗口的图形环境。“rocm-assistant --help”可列出命令。</translation>
    </message>
    <message>
      <location filename="../app/cli/command.h" />
      <source>Do not ask for confirmation.</source>
      <translation>不请求确认。</translation>
    </message>
    <message>
      <location filename="../core/advice/advise.cpp" />
      <source>“%1” is not a component. %2</source>
      <translation>“%1”不是组件。%2</translation>
    </message>
    <message>
      <location filename="../core/advice/advise.cpp" />
      <source>“%1” (%2)</source>
      <translation>“%1”（%2）</translation>
    </message>
    <message>
      <location filename="../core/advice/advise.cpp" />
      <source>ROCm with its HIP compiler</source>
      <translation>ROCm 及其 HIP 编译器</translation>
    </message>
    <message>
      <location filename="../core/advice/advise.cpp" />
      <source>There is no stack “%1”. %2</source>
      <translation>没有“%1”软件栈。%2</translation>
    </message>
    <message>
      <location filename="../core/advice/advise.cpp" />
      <source>“%1” is not a Python version such as 3.12.</source>
      <translation>“%1”不是形如 3.12 的 Python 版本。</translation>
    </message>
    <message>
      <location filename="../core/advice/advise.cpp" />
      <source>%1 cannot be used. %2</source>
      <translation>无法使用 %1。%2</translation>
    </message>
    <message>
      <location filename="../core/advice/advise.cpp" />
      <source>No stack has those versions for %1. The usual choice is “%2”. %3 These ROCm (PyTorch) versions exist for this GPU: %4.</source>
      <translation>没有软件栈为 %1 提供这些版本。通常的选择是“%2”。%3此 GPU 可用的 ROCm（PyTorch）版本有：%4。</translation>
    </message>
    <message>
      <location filename="../core/advice/advise.cpp" />
      <source>%1 Name the GPU to install for, as in --targets gfx1012.</source>
      <translation>%1请指定要为哪个 GPU 安装，例如 --targets gfx1012。</translation>
    </message>
    <message>
      <location filename="../core/advice/detours.cpp" />
      <source>%1: this switches the install to “%2” (%3, %4).</source>
      <translation>%1：选择后将改用“%2”安装（%3，%4）。</translation>
    </message>
    <message>
      <location filename="../core/advice/detours.cpp" />
      <source>%1 That takes %2, or longer.</source>
      <translation>%1所需时间：%2或更久。</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>Secure Boot on</source>
      <translation>安全启动已开启</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>DKMS driver</source>
      <translation>DKMS 驱动</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>%1 compute units</source>
      <translation>%1 个计算单元</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>%1 of video memory</source>
      <translation>%1 显存</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>up to %1 of system memory</source>
      <translation>最多 %1 系统内存</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>in WSL</source>
      <translation>在 WSL 中</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>in a %1 container</source>
      <translation>在 %1 容器中</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>Other graphics</source>
      <translation>其他显卡</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>System</source>
      <translation>系统</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>Kernel</source>
      <translation>内核</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>Processor</source>
      <translation>处理器</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>%1 threads</source>
      <translation>%1 线程</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>Memory</source>
      <translation>内存</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>%1</source>
      <translation>%1</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>%1 of swap</source>
      <translation>%1 交换空间</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>Disk</source>
      <translation>磁盘</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>%1 free in your home folder</source>
      <translation>主文件夹可用 %1</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>%1 for temporary files</source>
      <translation>临时文件可用 %1</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>CPU features</source>
      <translation>CPU 特性</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>Tools</source>
      <translation>工具</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>%1 build</source>
      <translation>%1 构建版</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>made by this assistant</source>
      <translation>由本助手创建</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>Variable</source>
      <translation>变量</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>Download</source>
      <translation>下载</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>at least %1</source>
      <translation>至少 %1</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>%1 or longer</source>
      <translation>%1或更久</translation>
    </message>
    <message>
      <location filename="../core/advice/gpuchoice.cpp" />
      <source>There is no AMD GPU at “%1”. %2</source>
      <translation>“%1”处没有 AMD GPU。%2</translation>
    </message>
    <message>
      <location filename="../core/advice/gpuchoice.cpp" />
      <source>The chip type of %1 is not known.</source>
      <translation>%1 的芯片型号未知。</translation>
    </message>
    <message>
      <location filename="../core/advice/reasons.cpp" />
      <source>Your %1 will use the code for a related chip, which has the same instruction set.</source>
      <translation>您的 %1 将使用面向相近芯片的代码，两者指令集相同。</translation>
    </message>
    <message>
      <location filename="../core/advice/reasons.cpp" />
      <source>New GPUs appear here first. If there is no package for %1 yet, the install stops and says so.</source>
      <translation>新 GPU 最先在这里获得支持。如果还没有适用于 %1 的软件包，安装会停止并给出提示。</translation>
    </message>
    <message>
      <location filename="../core/advice/reasons.cpp" />
      <source>It has prebuilt code for your %1.</source>
      <translation>它有适用于您的 %1 的预编译代码。</translation>
    </message>
    <message>
      <location filename="../core/advice/reasons.cpp" />
      <source>The catalogue does not know this release, so it is untested.</source>
      <translation>知识库中没有此版本，因此它未经测试。</translation>
    </message>
    <message>
      <location filename="../core/advice/reasons.cpp" />
      <source>%1 is hidden from your programs.</source>
      <translation>您的程序将看不到 %1。</translation>
    </message>
    <message>
      <location filename="../core/advice/stackfit.cpp" />
      <source>It has ROCm %1, not %2.</source>
      <translation>它提供的是 ROCm %1，而不是 %2。</translation>
    </message>
    <message>
      <location filename="../core/advice/stackfit.cpp" />
      <source>It is for another distribution, or another release of this one.</source>
      <translation>它适用于其他发行版，或本发行版的其他版本。</translation>
    </message>
    <message>
      <location filename="../core/advice/stackfit.cpp" />
      <source>This system's glibc %1 is too old for it.</source>
      <translation>本系统的 glibc %1 对它来说太旧。</translation>
    </message>
    <message>
      <location filename="../core/advice/stackfit.cpp" />
      <source>It does not support %1 under WSL.</source>
      <translation>它在 WSL 下不支持 %1。</translation>
    </message>
    <message>
      <location filename="../core/advice/stackfit.cpp" />
      <source>It lists %1, but its matrix library has no code for it.</source>
      <translation>它列出了 %1，但其矩阵库没有相应的代码。</translation>
    </message>
    <message>
      <location filename="../core/advice/stackfit.cpp" />
      <source>It has no code for %1.</source>
      <translation>它没有适用于 %1 的代码。</translation>
    </message>
    <message>
      <location filename="../core/advice/stackfit.cpp" />
      <source>One GPU has to be treated as a different chip, and here that would affect the other GPUs too.</source>
      <translation>有一个 GPU 必须伪装成另一种芯片，但在本机上这会同时影响其他 GPU。</translation>
    </message>
    <message>
      <location filename="../core/advice/stackfit.cpp" />
      <source>It does not come with PyTorch %1.</source>
      <translation>它不附带 PyTorch %1。</translation>
    </message>
    <message>
      <location filename="../core/advice/stackfit.cpp" />
      <source>Its PyTorch is not compatible with all of the chosen components.</source>
      <translation>它的 PyTorch 并非与所有已选组件都兼容。</translation>
    </message>
    <message>
      <location filename="../core/advice/stackfit.cpp" />
      <source>It does not let you choose a Python version.</source>
      <translation>它不允许选择 Python 版本。</translation>
    </message>
    <message>
      <location filename="../core/advice/stackfit.cpp" />
      <source>No Python version is compatible with all of the chosen components.</source>
      <translation>没有与所有已选组件都兼容的 Python 版本。</translation>
    </message>
    <message>
      <location filename="../core/advice/stackfit.cpp" />
      <source>It needs Python %1, not %2.</source>
      <translation>它需要 Python %1，而不是 %2。</translation>
    </message>
    <message>
      <location filename="../core/advice/stackfit.cpp" />
      <source>The package index does not have it for this GPU.</source>
      <translation>软件包索引中没有适用于此 GPU 的该版本。</translation>
    </message>
    <message>
      <location filename="../core/apps/appcheck.cpp" />
      <source>The recipe for %1 does not define a check.</source>
      <translation>%1 的配方没有指定检查。</translation>
    </message>
    <message>
      <location filename="../core/apps/appcheck.cpp" />
      <source>An earlier check failed: %1.</source>
      <translation>之前的一项检查失败：%1。</translation>
    </message>
    <message>
      <location filename="../core/apps/appenvironment.cpp" />
      <source>%1 is damaged. Install it again.</source>
      <translation>%1 已损坏。请重新安装。</translation>
    </message>
    <message>
      <location filename="../core/apps/appenvironment.cpp" />
      <source>A plug-in installed a non-ROCm PyTorch into %1. It was moved to %2, and the setup's PyTorch is in use again.</source>
      <translation>某个插件在 %1 中安装了非 ROCm 版的 PyTorch。它已移至 %2，现已重新使用安装环境中的 PyTorch。</translation>
    </message>
    <message>
      <location filename="../core/apps/applist.cpp" />
      <source>Language models, as a service</source>
      <translation>语言模型服务</translation>
    </message>
    <message>
      <location filename="../core/apps/applist.cpp" />
      <source>Not installed</source>
      <translation>未安装</translation>
    </message>
    <message>
      <location filename="../core/apps/applist.cpp" />
      <source>Installed</source>
      <translation>已安装</translation>
    </message>
    <message>
      <location filename="../core/apps/applist.cpp" />
      <source>Stopped</source>
      <translation>已停止</translation>
    </message>
    <message>
      <location filename="../core/apps/applist.cpp" />
      <source>Starting…</source>
      <translation>正在启动…</translation>
    </message>
    <message>
      <location filename="../core/apps/applist.cpp" />
      <source>Damaged; install it again</source>
      <translation>已损坏；请重新安装</translation>
    </message>
    <message>
      <location filename="../core/apps/applist.cpp" />
      <source>There is no application “%1”. %2</source>
      <translation>没有名为“%1”的应用。%2</translation>
    </message>
    <message>
      <location filename="../core/apps/backends.cpp" />
      <source>%1 has no back end “%2” here. %3</source>
      <translation>%1 在此处没有“%2”后端。%3</translation>
    </message>
    <message>
      <location filename="../core/apps/backendspeed.cpp" />
      <source>It could not be measured.</source>
      <translation>无法测量。</translation>
    </message>
    <message>
      <location filename="../core/apps/backendspeed.cpp" />
      <source>%1 has no back ends to compare.</source>
      <translation>%1 没有可比较的后端。</translation>
    </message>
    <message>
      <location filename="../core/apps/backendspeed.cpp" />
      <source>Choose a model first.</source>
      <translation>请先选择模型。</translation>
    </message>
    <message>
      <location filename="../core/apps/backendspeed.cpp" />
      <source>%1 is running and using the GPU's memory. Stop it first.</source>
      <translation>%1 正在运行并占用显存。请先停止它。</translation>
    </message>
    <message>
      <location filename="../core/apps/backendspeed.cpp" />
      <source>%1 reads prompts at %2 tokens per second, and generates %3 per second.</source>
      <translation>%1 每秒读取 %2 个提示词元，每秒生成 %3 个词元。</translation>
    </message>
    <message>
      <location filename="../core/apps/gguf.cpp" />
      <source>%1 is not a file that can be read.</source>
      <translation>%1 不是可读取的文件。</translation>
    </message>
    <message>
      <location filename="../core/apps/gguf.cpp" />
      <source>%1 is not a GGUF file.</source>
      <translation>%1 不是 GGUF 文件。</translation>
    </message>
    <message>
      <location filename="../core/apps/gguf.cpp" />
      <source>%1 uses GGUF version %2, but only versions 2 and 3 are supported.</source>
      <translation>%1 的 GGUF 版本是 %2，但仅支持版本 2 和 3。</translation>
    </message>
    <message>
      <location filename="../core/apps/gguf.cpp" />
      <source>%1 is damaged, or its download is unfinished.</source>
      <translation>%1 已损坏或未下载完。</translation>
    </message>
    <message>
      <location filename="../core/apps/invocation.cpp" />
      <source>This version does not support %1, so that option is left out.</source>
      <translation>此版本不支持 %1，因此已略去该选项。</translation>
    </message>
    <message>
      <location filename="../core/apps/llamacheck.cpp" />
      <source>With %1, %2 gave the same %3 tokens as the CPU.</source>
      <translation>使用 %1 时，%2 给出的 %3 个词元与 CPU 相同。</translation>
    </message>
    <message>
      <location filename="../core/apps/modelfit.cpp" />
      <source>A part of the model is missing: %1.</source>
      <translation>缺少模型的一部分：%1。</translation>
    </message>
    <message>
      <location filename="../core/apps/modelfit.cpp" />
      <source>With a context of %1 tokens it needs about %2.</source>
      <translation>上下文为 %1 个词元时约需 %2。</translation>
    </message>
    <message>
      <location filename="../core/apps/modelfit.cpp" />
      <source>The GPU's memory size is unknown.</source>
      <translation>显存大小未知。</translation>
    </message>
    <message>
      <location filename="../core/apps/modelfit.cpp" />
      <source>The GPU has %1, including shared memory.</source>
      <translation>显存为 %1（含共享内存）。</translation>
    </message>
    <message>
      <location filename="../core/apps/modelfit.cpp" />
      <source>The GPU has %1.</source>
      <translation>显存为 %1。</translation>
    </message>
    <message>
      <location filename="../core/apps/modelfit.cpp" />
      <source>This model fits.</source>
      <translation>显存足以容纳此模型。</translation>
    </message>
    <message>
      <location filename="../core/apps/modelfit.cpp" />
      <source>This model only partly fits on the GPU. The rest runs on the CPU, which is much slower.</source>
      <translation>显存只能容纳此模型的一部分。其余部分将在 CPU 上运行，会慢得多。</translation>
    </message>
    <message>
      <location filename="../core/apps/modelfit.cpp" />
      <source>This model is too large for this machine.</source>
      <translation>此模型对本机来说太大。</translation>
    </message>
    <message>
      <location filename="../core/apps/ollamacheck.cpp" />
      <source>OLLAMA_HOST names another machine, so there is nothing to check here.</source>
      <translation>OLLAMA_HOST 指向另一台机器，因此这里没有可检查的内容。</translation>
    </message>
    <message>
      <location filename="../core/apps/ollamacheck.cpp" />
      <source>Ollama %1 could not run the test model even on the CPU, so the GPU could not be checked.</source>
      <translation>Ollama %1 连在 CPU 上也无法运行测试模型，因此无法检查 GPU。</translation>
    </message>
    <message>
      <location filename="../core/apps/ollamacheck.cpp" />
      <source>It gave the same text as on the CPU.</source>
      <translation>给出的文字与在 CPU 上相同。</translation>
    </message>
    <message>
      <location filename="../core/apps/ollamacheck.cpp" />
      <source>Ollama gives correct results on a GPU, but does not report whether it is the AMD one.</source>
      <translation>Ollama 在某个 GPU 上计算正确，但没有说明是否为 AMD 的那个。</translation>
    </message>
    <message>
      <location filename="../core/apps/preferences.cpp" />
      <source>%1 is not a folder.</source>
      <translation>%1 不是文件夹。</translation>
    </message>
    <message>
      <location filename="../core/apps/preferences.cpp" />
      <source>%1 is inside a setup or the assistant's cache, which you may want to delete one day. Choose another folder.</source>
      <translation>%1 位于某个安装环境或助手的缓存中，您以后可能会删除它们。请选择其他文件夹。</translation>
    </message>
    <message>
      <location filename="../core/apps/server.cpp" />
      <source>Another version of %1 is running. Stop it to start this one.</source>
      <translation>%1 的另一个版本正在运行。请先停止它再启动此版本。</translation>
    </message>
    <message>
      <location filename="../core/apps/server.cpp" />
      <source>%1 exited before it was ready.</source>
      <translation>%1 尚未就绪就退出了。</translation>
    </message>
    <message>
      <location filename="../core/apps/server.cpp" />
      <source>%1 is running, but has not answered yet. Its log is %2.</source>
      <translation>%1 正在运行，但尚未响应。日志位于 %2。</translation>
    </message>
    <message>
      <location filename="../core/apps/transcription.cpp" />
      <source>“%1” is neither a model of %2 nor a file. %3</source>
      <translation>“%1”既不是 %2 的模型，也不是文件。%3</translation>
    </message>
    <message>
      <location filename="../core/apps/transcription.cpp" />
      <source>%1 could not transcribe %2.</source>
      <translation>%1 无法转写 %2。</translation>
    </message>
    <message>
      <location filename="../core/base/fields.cpp" />
      <source>%1, line %2, “%3”: %4</source>
      <translation>%1，第 %2 行，“%3”：%4</translation>
    </message>
    <message>
      <location filename="../core/base/fields.cpp" />
      <source>it must be %1.</source>
      <translation>必须是%1。</translation>
    </message>
    <message>
      <location filename="../core/base/fields.cpp" />
      <source>text in quotes</source>
      <translation>带引号的文本</translation>
    </message>
    <message>
      <location filename="../core/base/fields.cpp" />
      <source>it is missing or empty.</source>
      <translation>缺失或为空。</translation>
    </message>
    <message>
      <location filename="../core/base/fields.cpp" />
      <source>every item must be text in quotes.</source>
      <translation>每一项都必须是带引号的文本。</translation>
    </message>
    <message>
      <location filename="../core/base/fields.cpp" />
      <source>a list in [brackets]</source>
      <translation>用 [方括号] 括起的列表</translation>
    </message>
    <message>
      <location filename="../core/base/fields.cpp" />
      <source>“%1” cannot be the name of a variable.</source>
      <translation>“%1”不能用作变量名。</translation>
    </message>
    <message>
      <location filename="../core/base/fields.cpp" />
      <source>a number</source>
      <translation>数字</translation>
    </message>
    <message>
      <location filename="../core/base/fields.cpp" />
      <source>it must be a number from 0 to 1000000000.</source>
      <translation>必须是 0 到 1000000000 之间的数字。</translation>
    </message>
    <message>
      <location filename="../core/base/fields.cpp" />
      <source>it must be a whole number.</source>
      <translation>必须是整数。</translation>
    </message>
    <message>
      <location filename="../core/base/fields.cpp" />
      <source>a list of numbers</source>
      <translation>数字列表</translation>
    </message>
    <message>
      <location filename="../core/base/fields.cpp" />
      <source>every item must be a whole number.</source>
      <translation>每一项都必须是整数。</translation>
    </message>
    <message>
      <location filename="../core/base/fields.cpp" />
      <source>true or false</source>
      <translation>布尔值 true 或 false</translation>
    </message>
    <message>
      <location filename="../core/base/fields.cpp" />
      <source>a table</source>
      <translation>表</translation>
    </message>
    <message>
      <location filename="../core/base/fields.cpp" />
      <source>a list of tables</source>
      <translation>由表组成的列表</translation>
    </message>
    <message>
      <location filename="../core/base/fields.cpp" />
      <source>every item must be a table.</source>
      <translation>每一项都必须是表。</translation>
    </message>
    <message>
      <location filename="../core/base/fields.cpp" />
      <source>this file needs a newer release of the assistant.</source>
      <translation>此文件需要较新版本的助手。</translation>
    </message>
    <message>
      <location filename="../core/base/fields.cpp" />
      <source>the file must start with “schema = %1”.</source>
      <translation>文件必须以“schema = %1”开头。</translation>
    </message>
    <message>
      <location filename="../core/base/fields.cpp" />
      <source>“%1” is not known. %2</source>
      <translation>无法识别“%1”。%2</translation>
    </message>
    <message>
      <location filename="../core/base/fields.cpp" />
      <source>there is no such key. %1</source>
      <translation>没有这个键。%1</translation>
    </message>
    <message>
      <location filename="../core/base/files.cpp" />
      <source>Cannot write %1: %2.</source>
      <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
      <location filename="../core/base/files.cpp" />
      <source>Cannot read %1: %2.</source>
      <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
      <location filename="../core/base/files.cpp" />
      <source>%1 is a folder, not a file.</source>
      <translation>%1 是文件夹，不是文件。</translation>
    </message>
    <message>
      <location filename="../core/base/files.cpp" />
      <source>%1 is larger than the limit of %2 KiB.</source>
      <translation>%1 超出了 %2 KiB 的大小限制。</translation>
    </message>
    <message>
      <location filename="../core/base/json.cpp" />
      <source>%1 is damaged: %2.</source>
      <translation>%1 已损坏：%2。</translation>
    </message>
    <message>
      <location filename="../core/base/json.cpp" />
      <source>%1 was written by a newer release of the assistant. Update the assistant to use it.</source>
      <translation>%1 由较新版本的助手写入。请更新助手后再使用。</translation>
    </message>
    <message>
      <location filename="../core/base/json.cpp" />
      <source>%1 has no schema number.</source>
      <translation>%1 没有 schema 编号。</translation>
    </message>
    <message>
      <location filename="../core/base/settings.cpp" />
      <source>%1 has an unknown setting, “%2”. %3</source>
      <translation>%1 含有未知设置“%2”。%3</translation>
    </message>
    <message>
      <location filename="../core/base/settings.cpp" />
      <source>%1 has a wrong value for “%2”. %3</source>
      <translation>%1 中“%2”的值有误。%3</translation>
    </message>
    <message>
      <location filename="../core/base/toml.cpp" />
      <source>%1, line %2: the line is longer than %3 characters.</source>
      <translation>%1，第 %2 行：该行超过 %3 个字符。</translation>
    </message>
    <message>
      <location filename="../core/base/toml.cpp" />
      <source>%1 nests values more than %2 levels deep.</source>
      <translation>%1 中的值嵌套超过 %2 层。</translation>
    </message>
    <message>
      <location filename="../core/base/toml.cpp" />
      <source>%1, line %2: %3</source>
      <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
      <location filename="../core/base/words.cpp" />
      <source>%1.%2</source>
      <translation>%1.%2</translation>
    </message>
    <message>
      <location filename="../core/base/words.cpp" />
      <source>%1, %2</source>
      <translation>%1，%2</translation>
    </message>
    <message>
      <location filename="../core/base/words.cpp" />
      <source>Did you mean %1?</source>
      <translation>您是指 %1 吗？</translation>
    </message>
    <message>
      <location filename="../core/base/words.cpp" />
      <source>There are none to choose from.</source>
      <translation>没有可选项。</translation>
    </message>
    <message>
      <location filename="../core/base/words.cpp" />
      <source>The choices are: %1.</source>
      <translation>可选项有：%1。</translation>
    </message>
    <message>
      <location filename="../core/base/words.cpp" />
      <source>%1 s</source>
      <translation>%1 秒</translation>
    </message>
    <message>
      <location filename="../core/base/words.cpp" />
      <source>%1 min %2 s</source>
      <translation>%1 分 %2 秒</translation>
    </message>
    <message>
      <location filename="../core/base/words.cpp" />
      <source>%1 h %2 min</source>
      <translation>%1 小时 %2 分</translation>
    </message>
    <message>
      <location filename="../core/base/words.cpp" />
      <source>about a minute</source>
      <translation>约一分钟</translation>
    </message>
    <message>
      <location filename="../core/base/words.cpp" />
      <source>about %1 minutes</source>
      <translation>约 %1 分钟</translation>
    </message>
    <message>
      <location filename="../core/base/words.cpp" />
      <source>%1 to %2 hours</source>
      <translation>%1 到 %2 小时</translation>
    </message>
    <message>
      <location filename="../core/bundle/bundlearchive.cpp" />
      <source>it is damaged, or takes too long to read</source>
      <translation>已损坏，或读取耗时过长</translation>
    </message>
    <message>
      <location filename="../core/bundle/bundlearchive.cpp" />
      <source>The bundle's name must end in .zip or .tar.gz, but “%1” does not.</source>
      <translation>诊断包的名称必须以 .zip 或 .tar.gz 结尾，“%1”不符合要求。</translation>
    </message>
    <message>
      <location filename="../core/bundle/bundlearchive.cpp" />
      <source>Every file has been left out, so there is nothing to save.</source>
      <translation>所有文件都已排除，没有可保存的内容。</translation>
    </message>
    <message>
      <location filename="../core/bundle/bundlearchive.cpp" />
      <source>The bundle could not be packed: %1</source>
      <translation>无法生成诊断包：%1</translation>
    </message>
    <message>
      <location filename="../core/bundle/bundlearchive.cpp" />
      <source>%1 is not a usable support bundle: %2.</source>
      <translation>%1 不是可用的诊断包：%2。</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>Your description of what happened</source>
      <translation>您对所发生情况的描述</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>The assistant's own log</source>
      <translation>助手自身的日志</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>The log of an application</source>
      <translation>某个应用的日志</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>Information about the machine, needed for a replay</source>
      <translation>机器信息；回放时需要</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>What the assistant recommends</source>
      <translation>助手的推荐</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>The variables that affect ROCm, Python and builds</source>
      <translation>影响 ROCm、Python 和构建的变量</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>Versions, setups and system changes</source>
      <translation>版本、安装环境和系统更改</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>Installed Python packages</source>
      <translation>已安装的 Python 软件包</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>The system's packages that concern ROCm</source>
      <translation>与 ROCm 有关的系统软件包</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>The GPUs' sensors, for a replay of the monitor</source>
      <translation>GPU 传感器数据，用于回放监视器</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>Recent monitor samples</source>
      <translation>监视器最近的采样</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>Kernel log lines about the GPU</source>
      <translation>与 GPU 有关的内核日志行</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>The plan of an install</source>
      <translation>某次安装的计划</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>How that install went</source>
      <translation>该次安装的经过</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>The log of a package that did not finish</source>
      <translation>未完成的软件包的日志</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>The results of checks</source>
      <translation>检查结果</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>%1 is not a regular file.</source>
      <translation>%1 不是普通文件。</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>A file that you attached</source>
      <translation>您附加的文件</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>What could not be collected</source>
      <translation>未能收集的内容</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>What is wrong, with the lines that show it</source>
      <translation>存在的问题及相关日志行</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>A summary for a bug report</source>
      <translation>用于缺陷报告的摘要</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>A description takes at most %1 characters. Attach a longer text as a file.</source>
      <translation>描述最多 %1 个字符。更长的文本请作为文件附加。</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>A bundle takes at most %1 attached files.</source>
      <translation>诊断包最多可附加 %1 个文件。</translation>
    </message>
    <message>
      <location filename="../core/bundle/replay.cpp" />
      <source>%1 cannot be replayed, because it has no %2.</source>
      <translation>无法回放 %1，因为其中没有 %2。</translation>
    </message>
    <message>
      <location filename="../core/bundle/replay.cpp" />
      <source>The %1 in %2 is damaged.</source>
      <translation>%2 中的 %1 已损坏。</translation>
    </message>
    <message>
      <location filename="../core/bundle/replay.cpp" />
      <source>The recording “%1” is not a folder or a support bundle.</source>
      <translation>机器记录“%1”不是文件夹或诊断包。</translation>
    </message>
    <message>
      <location filename="../core/bundle/story.cpp" />
      <source>Setup</source>
      <translation>安装环境</translation>
    </message>
    <message>
      <location filename="../core/bundle/story.cpp" />
      <source>%1, in %2</source>
      <translation>%1，位于 %2</translation>
    </message>
    <message>
      <location filename="../core/bundle/story.cpp" />
      <source>Assistant</source>
      <translation>助手</translation>
    </message>
    <message>
      <location filename="../core/bundle/story.cpp" />
      <source>%1, %2: %3</source>
      <translation>%1，%2：%3</translation>
    </message>
    <message>
      <location filename="../core/bundle/story.cpp" />
      <source>Workaround</source>
      <translation>变通方法</translation>
    </message>
    <message>
      <location filename="../core/catalogue/catalogue.cpp" />
      <source>built into the processor</source>
      <translation>集成于处理器</translation>
    </message>
    <message>
      <location filename="../core/catalogue/catalogue.cpp" />
      <source>graphics card</source>
      <translation>独立显卡</translation>
    </message>
    <message>
      <location filename="../core/catalogue/cataloguefields.cpp" />
      <source>there is no such entry, so the file is incomplete.</source>
      <translation>没有这个条目，因此文件不完整。</translation>
    </message>
    <message>
      <location filename="../core/catalogue/cataloguefields.cpp" />
      <source>a name without spaces</source>
      <translation>不含空格的名称</translation>
    </message>
    <message>
      <location filename="../core/catalogue/cataloguefields.cpp" />
      <source>an earlier entry has the same one.</source>
      <translation>与前面的条目重复。</translation>
    </message>
    <message>
      <location filename="../core/catalogue/cataloguefields.cpp" />
      <source>an https:// address</source>
      <translation>以 https:// 开头的地址</translation>
    </message>
    <message>
      <location filename="../core/catalogue/cataloguefields.cpp" />
      <source>an image name</source>
      <translation>镜像名称</translation>
    </message>
    <message>
      <location filename="../core/catalogue/cataloguefields.cpp" />
      <source>“%1” is not allowed here.</source>
      <translation>此处不允许使用“%1”。</translation>
    </message>
    <message>
      <location filename="../core/catalogue/catalogueparser.cpp" />
      <source>it must be a date such as 2026-12-25.</source>
      <translation>必须是形如 2026-12-25 的日期。</translation>
    </message>
    <message>
      <location filename="../core/catalogue/catalogueparser.cpp" />
      <source>it must be a target such as gfx1012.</source>
      <translation>必须是形如 gfx1012 的目标架构。</translation>
    </message>
    <message>
      <location filename="../core/catalogue/catalogueparser.cpp" />
      <source>an option such as runpm=0</source>
      <translation>形如 runpm=0 的选项</translation>
    </message>
    <message>
      <location filename="../core/catalogue/catalogueparser.cpp" />
      <source>an unverified rule may warn, but not block.</source>
      <translation>未经验证的规则只能警告，不能阻止。</translation>
    </message>
    <message>
      <location filename="../core/catalogue/cataloguestore.cpp" />
      <source>%1 is cut short: it lacks the last line, “%2”.</source>
      <translation>%1 被截断：缺少最后一行“%2”。</translation>
    </message>
    <message>
      <location filename="../core/catalogue/cataloguestore.cpp" />
      <source>%1 dates from %2, and is older than the built-in catalogue from %3.</source>
      <translation>%1 的日期是 %2，早于内置知识库的日期 %3。</translation>
    </message>
    <message>
      <location filename="../core/catalogue/stack.cpp" />
      <source>Supported by AMD</source>
      <translation>AMD 官方支持</translation>
    </message>
    <message>
      <location filename="../core/catalogue/stack.cpp" />
      <source>Published, not officially supported</source>
      <translation>已发布，但无官方支持</translation>
    </message>
    <message>
      <location filename="../core/catalogue/stack.cpp" />
      <source>Reported working by users</source>
      <translation>用户反馈可用</translation>
    </message>
    <message>
      <location filename="../core/catalogue/stack.cpp" />
      <source>Untested</source>
      <translation>未经测试</translation>
    </message>
    <message>
      <location filename="../core/catalogue/stackparser.cpp" />
      <source>a path such as /usr/bin/python3.12</source>
      <translation>形如 /usr/bin/python3.12 的路径</translation>
    </message>
    <message>
      <location filename="../core/catalogue/stackparser.cpp" />
      <source>a folder under /opt/rocm</source>
      <translation>位于 /opt/rocm 下的文件夹</translation>
    </message>
    <message>
      <location filename="../core/catalogue/stackparser.cpp" />
      <source>“only” or “extra”</source>
      <translation>“only”或“extra”</translation>
    </message>
    <message>
      <location filename="../core/checks/allchecks.cpp" />
      <source>Driver and access</source>
      <translation>驱动和访问权限</translation>
    </message>
    <message>
      <location filename="../core/checks/allchecks.cpp" />
      <source>Environment variables</source>
      <translation>环境变量</translation>
    </message>
    <message>
      <location filename="../core/checks/allchecks.cpp" />
      <source>The install</source>
      <translation>安装状态</translation>
    </message>
    <message>
      <location filename="../core/checks/allchecks.cpp" />
      <source>The HSA runtime</source>
      <translation>HSA 运行时</translation>
    </message>
    <message>
      <location filename="../core/checks/allchecks.cpp" />
      <source>The test program</source>
      <translation>测试程序</translation>
    </message>
    <message>
      <location filename="../core/checks/allchecks.cpp" />
      <source>Code in the libraries</source>
      <translation>库中的代码</translation>
    </message>
    <message>
      <location filename="../core/checks/allchecks.cpp" />
      <source>Loading from a file</source>
      <translation>从文件加载</translation>
    </message>
    <message>
      <location filename="../core/checks/allchecks.cpp" />
      <source>PyTorch's build</source>
      <translation>PyTorch 构建版本</translation>
    </message>
    <message>
      <location filename="../core/checks/allchecks.cpp" />
      <source>PyTorch's matrix multiplication</source>
      <translation>PyTorch 矩阵乘法</translation>
    </message>
    <message>
      <location filename="../core/checks/allchecks.cpp" />
      <source>PyTorch's convolution</source>
      <translation>PyTorch 卷积</translation>
    </message>
    <message>
      <location filename="../core/checks/allchecks.cpp" />
      <source>PyTorch's backward pass</source>
      <translation>PyTorch 反向传播</translation>
    </message>
    <message>
      <location filename="../core/checks/allchecks.cpp" />
      <source>PyTorch's linear algebra</source>
      <translation>PyTorch 线性代数</translation>
    </message>
    <message>
      <location filename="../core/checks/allchecks.cpp" />
      <source>PyTorch's attention</source>
      <translation>PyTorch 注意力计算</translation>
    </message>
    <message>
      <location filename="../core/checks/allchecks.cpp" />
      <source>PyTorch's training run</source>
      <translation>PyTorch 训练</translation>
    </message>
    <message>
      <location filename="../core/checks/allchecks.cpp" />
      <source>There is no check “%1”. %2</source>
      <translation>没有“%1”这项检查。%2</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>Nothing could be checked, so the result is incomplete.</source>
      <translation>无法进行任何检查，因此结果不完整。</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>The result is incomplete, because these checks could not run: %1.</source>
      <translation>结果不完整，因为以下检查无法运行：%1。</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>Everything that was checked works on your %1.</source>
      <translation>所有检查过的项目都可在您的 %1 上正常工作。</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>ROCm's runtime works on your %1.</source>
      <translation>ROCm 运行时可在您的 %1 上正常工作。</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>The chosen checks passed. Nothing was computed on the GPU.</source>
      <translation>所选检查已通过。未在 GPU 上进行任何计算。</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>Driver and environment</source>
      <translation>驱动和环境</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>Runtime</source>
      <translation>运行时</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>Code for this GPU</source>
      <translation>适用于此 GPU 的代码</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>Compilers</source>
      <translation>编译器</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>Libraries</source>
      <translation>库</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>PyTorch</source>
      <translation>PyTorch</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>Other frameworks</source>
      <translation>其他框架</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>Application</source>
      <translation>应用</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>Passed</source>
      <translation>通过</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>Warning</source>
      <translation>警告</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>Failed</source>
      <translation>失败</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>PyTorch works on your %1, but %2 does not.</source>
      <translation>PyTorch 可在您的 %1 上正常工作，但 %2 不行。</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>The checks were allowed to use any device, so they prove nothing about an AMD GPU.</source>
      <translation>检查未限定运行设备，因此无法证明 AMD GPU 是否正常。</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>%1 works on your %2.</source>
      <translation>%1 可在您的 %2 上正常运行。</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>PyTorch works on your %1.</source>
      <translation>PyTorch 可在您的 %1 上正常工作。</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>%1 PyTorch was checked only in part.</source>
      <translation>%1 PyTorch 只检查了一部分。</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>%1 PyTorch was not checked.</source>
      <translation>%1 未检查 PyTorch。</translation>
    </message>
    <message>
      <location filename="../core/checks/checkcontext.cpp" />
      <source>the device</source>
      <translation>该设备</translation>
    </message>
    <message>
      <location filename="../core/checks/checkhistory.cpp" />
      <source>The kernel, driver and packages are unchanged since the last speed test (%1).</source>
      <translation>内核、驱动和软件包与上次速度测试（%1）时相同。</translation>
    </message>
    <message>
      <location filename="../core/checks/checkhistory.cpp" />
      <source>Changed since the last speed test (%1):</source>
      <translation>自上次速度测试（%1）以来的变化：</translation>
    </message>
    <message>
      <location filename="../core/checks/checkhistory.cpp" />
      <source>The kernel, driver and packages are unchanged since the checks last passed (%1).</source>
      <translation>内核、驱动和软件包与上次通过检查（%1）时相同。</translation>
    </message>
    <message>
      <location filename="../core/checks/checkhistory.cpp" />
      <source>Changed since the checks last passed (%1):</source>
      <translation>自上次通过检查（%1）以来的变化：</translation>
    </message>
    <message>
      <location filename="../core/checks/childcheck.cpp" />
      <source>The checking program could not be started.</source>
      <translation>无法启动检查程序。</translation>
    </message>
    <message>
      <location filename="../core/checks/childcheck.cpp" />
      <source>The check timed out.</source>
      <translation>检查超时。</translation>
    </message>
    <message>
      <location filename="../core/checks/childcheck.cpp" />
      <source>The program crashed: %1.</source>
      <translation>程序崩溃：%1。</translation>
    </message>
    <message>
      <location filename="../core/checks/childcheck.cpp" />
      <source>The program failed with exit status %1.</source>
      <translation>程序失败，退出状态为 %1。</translation>
    </message>
    <message>
      <location filename="../core/checks/codecheck.cpp" />
      <source>No library here needs prebuilt code for %1.</source>
      <translation>这里没有任何库需要 %1 的预编译代码。</translation>
    </message>
    <message>
      <location filename="../core/checks/codecheck.cpp" />
      <source>There is code for %1 in %2.</source>
      <translation>%2 中有适用于 %1 的代码。</translation>
    </message>
    <message>
      <location filename="../core/checks/conditions.cpp" />
      <source>%1 is new: %2</source>
      <translation>新增 %1：%2</translation>
    </message>
    <message>
      <location filename="../core/checks/conditions.cpp" />
      <source>%1 is gone; it was %2</source>
      <translation>%1 已不存在；原为 %2</translation>
    </message>
    <message>
      <location filename="../core/checks/conditions.cpp" />
      <source>%1 changed from %2 to %3</source>
      <translation>%1 从 %2 变为 %3</translation>
    </message>
    <message>
      <location filename="../core/checks/environmentcheck.cpp" />
      <source>Whether that line takes effect depends on a condition.</source>
      <translation>该行是否生效取决于某个条件。</translation>
    </message>
    <message>
      <location filename="../core/checks/environmentcheck.cpp" />
      <source>Your login shell does not keep that value.</source>
      <translation>您的登录 shell 不会保留该值。</translation>
    </message>
    <message>
      <location filename="../core/checks/environmentcheck.cpp" />
      <source>No variable that hides or disrupts a GPU is set, here or in your shells' start-up files.</source>
      <translation>无论是当前环境还是 shell 启动文件中，都没有会隐藏或干扰 GPU 的变量。</translation>
    </message>
    <message>
      <location filename="../core/checks/figure.cpp" />
      <source>%1 GB/s</source>
      <translation>%1 GB/s</translation>
    </message>
    <message>
      <location filename="../core/checks/figure.cpp" />
      <source>Arithmetic</source>
      <translation>算术运算</translation>
    </message>
    <message>
      <location filename="../core/checks/figure.cpp" />
      <source>%1 GFLOPS</source>
      <translation>%1 GFLOPS</translation>
    </message>
    <message>
      <location filename="../core/checks/figure.cpp" />
      <source>Latency</source>
      <translation>延迟</translation>
    </message>
    <message>
      <location filename="../core/checks/figure.cpp" />
      <source>%1 µs</source>
      <translation>%1 µs</translation>
    </message>
    <message>
      <location filename="../core/checks/figure.cpp" />
      <source>PyTorch: matrix product</source>
      <translation>PyTorch：矩阵乘法</translation>
    </message>
    <message>
      <location filename="../core/checks/figure.cpp" />
      <source>PyTorch: training</source>
      <translation>PyTorch：训练</translation>
    </message>
    <message>
      <location filename="../core/checks/figure.cpp" />
      <source>%1 images/s</source>
      <translation>%1 张图像/秒</translation>
    </message>
    <message>
      <location filename="../core/checks/figure.cpp" />
      <source>Bandwidth</source>
      <translation>带宽</translation>
    </message>
    <message>
      <location filename="../core/checks/figure.cpp" />
      <source>To the GPU</source>
      <translation>传入 GPU</translation>
    </message>
    <message>
      <location filename="../core/checks/figure.cpp" />
      <source>From the GPU</source>
      <translation>从 GPU 传出</translation>
    </message>
    <message>
      <location filename="../core/checks/figure.cpp" />
      <source>Kernel launch</source>
      <translation>核函数启动</translation>
    </message>
    <message>
      <location filename="../core/checks/figure.cpp" />
      <source>CPU</source>
      <translation>CPU</translation>
    </message>
    <message>
      <location filename="../core/checks/figure.cpp" />
      <source>as before</source>
      <translation>与之前相同</translation>
    </message>
    <message>
      <location filename="../core/checks/figure.cpp" />
      <source>%1% faster</source>
      <translation>快 %1%</translation>
    </message>
    <message>
      <location filename="../core/checks/figure.cpp" />
      <source>%1% slower</source>
      <translation>慢 %1%</translation>
    </message>
    <message>
      <location filename="../core/checks/hsachecks.cpp" />
      <source>The driver is running, and you have permission to use the GPU.</source>
      <translation>驱动正在运行，且您有权使用 GPU。</translation>
    </message>
    <message>
      <location filename="../core/checks/hsachecks.cpp" />
      <source>%1 lists %2.</source>
      <translation>%1 列出了 %2。</translation>
    </message>
    <message>
      <location filename="../core/checks/hsachecks.cpp" />
      <source>The assistant has no test program for %1, and this install has no compiler that can make one.</source>
      <translation>助手没有适用于 %1 的测试程序，此安装中也没有能生成它的编译器。</translation>
    </message>
    <message>
      <location filename="../core/checks/installcheck.cpp" />
      <source>Files of these packages are missing or changed: %1</source>
      <translation>以下软件包的文件缺失或已被修改：%1</translation>
    </message>
    <message>
      <location filename="../core/checks/installcheck.cpp" />
      <source>The setup is finished.</source>
      <translation>安装环境已安装完成。</translation>
    </message>
    <message>
      <location filename="../core/checks/installcheck.cpp" />
      <source>Python %1 runs, and has no PyTorch.</source>
      <translation>Python %1 可以运行，但没有 PyTorch。</translation>
    </message>
    <message>
      <location filename="../core/checks/installcheck.cpp" />
      <source>Python %1 imports PyTorch from %2.</source>
      <translation>Python %1 从 %2 导入 PyTorch。</translation>
    </message>
    <message>
      <location filename="../core/checks/installundertest.cpp" />
      <source>The install in %1</source>
      <translation>%1 中的安装</translation>
    </message>
    <message>
      <location filename="../core/checks/installundertest.cpp" />
      <source>The current setup, %1, is missing. Repair it, or switch to another.</source>
      <translation>当前安装环境 %1 已丢失。请修复它，或切换到其他安装环境。</translation>
    </message>
    <message>
      <location filename="../core/checks/installundertest.cpp" />
      <source>The folder %1 does not exist.</source>
      <translation>文件夹 %1 不存在。</translation>
    </message>
    <message>
      <location filename="../core/checks/leftout.cpp" />
      <source>Not requested: %1.</source>
      <translation>未要求检查：%1。</translation>
    </message>
    <message>
      <location filename="../core/checks/leftout.cpp" />
      <source>Not in this install: %1.</source>
      <translation>此安装中没有：%1。</translation>
    </message>
    <message>
      <location filename="../core/checks/leftout.cpp" />
      <source>Installed, but not for ROCm: %1.</source>
      <translation>已安装，但不是 ROCm 版本：%1。</translation>
    </message>
    <message>
      <location filename="../core/checks/leftout.cpp" />
      <source>Installed only as a dependency of other packages: %1.</source>
      <translation>仅作为其他软件包的依赖项安装：%1。</translation>
    </message>
    <message>
      <location filename="../core/checks/leftout.cpp" />
      <source>Needs two GPUs of the same kind: %1.</source>
      <translation>需要两块同型号 GPU：%1。</translation>
    </message>
    <message>
      <location filename="../core/checks/leftout.cpp" />
      <source>The setup in %1, which is unfinished.</source>
      <translation>%1 中尚未完成的安装环境。</translation>
    </message>
    <message>
      <location filename="../core/checks/programchecks.cpp" />
      <source>32 MiB took %1 ms from a mapped file, and %2 ms from ordinary memory.</source>
      <translation>复制 32 MiB 数据，从映射文件用时 %1 ms，从普通内存用时 %2 ms。</translation>
    </message>
    <message>
      <location filename="../core/checks/programchecks.cpp" />
      <source>PyTorch %1 is a ROCm build, and sees a GPU.</source>
      <translation>PyTorch %1 是 ROCm 构建版，且能识别到 GPU。</translation>
    </message>
    <message>
      <location filename="../core/checks/speed.cpp" />
      <source>The speed test</source>
      <translation>速度测试</translation>
    </message>
    <message>
      <location filename="../core/checks/trialjournal.cpp" />
      <source>Hung</source>
      <translation>卡死</translation>
    </message>
    <message>
      <location filename="../core/checks/trialjournal.cpp" />
      <source>Not repeated: it hung before</source>
      <translation>未重复：曾导致卡死</translation>
    </message>
    <message>
      <location filename="../core/checks/trialjournal.cpp" />
      <source>Left out: it may hang</source>
      <translation>未包含：可能导致卡死</translation>
    </message>
    <message>
      <location filename="../core/checks/trialjournal.cpp" />
      <source>%1 Without that file, a trial that hung could be repeated. To continue anyway, run “rocm-assistant workaround forget”.</source>
      <translation>%1没有该文件，可能会重复曾导致卡死的尝试。如仍要继续，请运行“rocm-assistant workaround forget”。</translation>
    </message>
    <message>
      <location filename="../core/checks/verdict.cpp" />
      <source>All %1 results from %2 are correct.</source>
      <translation>%2 算出的 %1 个结果全部正确。</translation>
    </message>
    <message>
      <location filename="../core/checks/verdict.cpp" />
      <source>Version %1: all %2 results from %3 are correct.</source>
      <translation>版本 %1：%3 算出的 %2 个结果全部正确。</translation>
    </message>
    <message>
      <location filename="../core/checks/verify.cpp" />
      <source>Skipped, because the GPU hung in an earlier check.</source>
      <translation>已跳过，因为 GPU 在之前的检查中卡死。</translation>
    </message>
    <message>
      <location filename="../core/checks/verify.cpp" />
      <source>This check needs two GPUs of the same kind.</source>
      <translation>此项检查需要两块同型号 GPU。</translation>
    </message>
    <message>
      <location filename="../core/checks/verify.cpp" />
      <source>HIP_VISIBLE_DEVICES or CUDA_VISIBLE_DEVICES hides every GPU.</source>
      <translation>HIP_VISIBLE_DEVICES 或 CUDA_VISIBLE_DEVICES 隐藏了所有 GPU。</translation>
    </message>
    <message>
      <location filename="../core/checks/verify.cpp" />
      <source>ROCm sees no GPU to run it on.</source>
      <translation>ROCm 未识别到可运行它的 GPU。</translation>
    </message>
    <message>
      <location filename="../core/checks/verify.cpp" />
      <source>This install does not have it.</source>
      <translation>此安装不含该项。</translation>
    </message>
    <message>
      <location filename="../core/checks/workaround.cpp" />
      <source>The kernel reported a hang or a reset of the GPU.</source>
      <translation>内核报告 GPU 卡死或被重置。</translation>
    </message>
    <message>
      <location filename="../core/checks/workaround.cpp" />
      <source>The checks passed, but the speed test hung.</source>
      <translation>检查已通过，但速度测试卡死。</translation>
    </message>
    <message>
      <location filename="../core/checks/workaround.cpp" />
      <source>No change</source>
      <translation>不做更改</translation>
    </message>
    <message>
      <location filename="../core/checks/workaround.cpp" />
      <source>%1 + %2</source>
      <translation>%1 + %2</translation>
    </message>
    <message>
      <location filename="../core/checks/workaround.cpp" />
      <source>This makes the checks pass: %1.</source>
      <translation>这样可使检查通过：%1。</translation>
    </message>
    <message>
      <location filename="../core/checks/workaround.cpp" />
      <source>The checks pass now without any change.</source>
      <translation>现在无需任何更改即可通过检查。</translation>
    </message>
    <message>
      <location filename="../core/checks/workaround.cpp" />
      <source>The GPU hung, so the search has stopped. Restart the machine and search again; that trial will not be repeated.</source>
      <translation>GPU 卡死，查找已停止。请重启机器后再次查找；该项尝试不会重复。</translation>
    </message>
    <message>
      <location filename="../core/checks/workaround.cpp" />
      <source>The search was stopped.</source>
      <translation>查找已停止。</translation>
    </message>
    <message>
      <location filename="../core/checks/workaround.cpp" />
      <source>Nothing helped, but the trials that may freeze the desktop were left out.</source>
      <translation>均未奏效，但未包含可能使桌面卡死的尝试。</translation>
    </message>
    <message>
      <location filename="../core/checks/workaround.cpp" />
      <source>None of the known workarounds helps.</source>
      <translation>已知的变通方法均无效。</translation>
    </message>
    <message>
      <location filename="../core/checks/workaround.cpp" />
      <source>Measured %3: %2 (%1).</source>
      <translation>%2（%1）：实测%3。</translation>
    </message>
    <message>
      <location filename="../core/checks/workaround.cpp" />
      <source>The speed could not be compared with and without the workaround.</source>
      <translation>无法比较使用和不使用变通方法时的速度。</translation>
    </message>
    <message>
      <location filename="../core/checks/workaround.cpp" />
      <source>Nothing that could be compared is more than 10% slower with the workaround.</source>
      <translation>在可比较的项目中，使用变通方法后没有一项变慢超过 10%。</translation>
    </message>
    <message>
      <location filename="../core/checks/workaround.cpp" />
      <source>No check has failed on this install recently. Run “rocm-assistant verify” first.</source>
      <translation>此安装最近没有失败的检查。请先运行“rocm-assistant verify”。</translation>
    </message>
    <message>
      <location filename="../core/checks/workaround.cpp" />
      <source>No workaround can help while the GPU cannot be accessed. Fix what “verify” found first.</source>
      <translation>无法访问 GPU 时，任何变通方法都无济于事。请先解决“verify”发现的问题。</translation>
    </message>
    <message>
      <location filename="../core/checks/workaround.cpp" />
      <source>No workaround can help a broken install. Fix what “verify” found first.</source>
      <translation>变通方法无法修复损坏的安装。请先解决“verify”发现的问题。</translation>
    </message>
    <message>
      <location filename="../core/checks/workaround.cpp" />
      <source>Another search for a workaround is running.</source>
      <translation>已有另一个查找变通方法的任务在运行。</translation>
    </message>
    <message>
      <location filename="../core/client/recovery.cpp" />
      <source>%1 came from an archive, and has no recipe here to build it from.</source>
      <translation>%1 来自归档，此处没有可用于构建它的配方。</translation>
    </message>
    <message>
      <location filename="../core/client/recovery.cpp" />
      <source>%1 has no build folder: it is finished, or has not been started.</source>
      <translation>%1 没有构建文件夹：它已完成或尚未开始。</translation>
    </message>
    <message>
      <location filename="../core/client/recovery.cpp" />
      <source>Nothing has been installed into %1.</source>
      <translation>%1 中未安装任何内容。</translation>
    </message>
    <message>
      <location filename="../core/client/recovery.cpp" />
      <source>Several installs are running. Name one with --prefix.</source>
      <translation>有多个安装正在进行。请用 --prefix 指定一个。</translation>
    </message>
    <message>
      <location filename="../core/client/recovery.cpp" />
      <source>Nothing has been installed yet.</source>
      <translation>尚未安装任何内容。</translation>
    </message>
    <message>
      <location filename="../core/client/runclient.cpp" />
      <source>The worker process exited before the install began.</source>
      <translation>工作进程在安装开始前就已退出。</translation>
    </message>
    <message>
      <location filename="../core/client/runclient.cpp" />
      <source>The worker process at %1 keeps closing the connection. End it, and try again.</source>
      <translation>%1 处的工作进程不断断开连接。请结束该进程后重试。</translation>
    </message>
    <message>
      <location filename="../core/client/runclient.cpp" />
      <source>Other system changes are still being made. Wait for them, or cancel them.</source>
      <translation>其他系统更改仍在进行。请等待其完成，或将其取消。</translation>
    </message>
    <message>
      <location filename="../core/client/runclient.cpp" />
      <source>A different install into %1 is still running. Wait for it, or cancel it.</source>
      <translation>另一个安装到 %1 的任务仍在进行。请等待其完成，或将其取消。</translation>
    </message>
    <message>
      <location filename="../core/containers/setupimage.cpp" />
      <source>The image of the setup in %2 is missing from %1, or that program is no longer installed. Repair the setup first.</source>
      <translation>%1 中没有 %2 处安装环境的镜像，或者该程序已被卸载。请先修复安装环境。</translation>
    </message>
    <message>
      <location filename="../core/containers/setupimage.cpp" />
      <source>%1 could not tag the image %2.</source>
      <translation>%1 无法为镜像 %2 添加标签。</translation>
    </message>
    <message>
      <location filename="../core/containers/setupimage.cpp" />
      <source>%1 is not responding, so the setup's image cannot be removed.</source>
      <translation>%1 没有响应，因此无法移除安装环境的镜像。</translation>
    </message>
    <message>
      <location filename="../core/containers/setupimage.cpp" />
      <source>The setup's image could not be removed. End the programs that run in its container, and try again.</source>
      <translation>无法移除安装环境的镜像。请结束在其容器中运行的程序，然后重试。</translation>
    </message>
    <message>
      <location filename="../core/diagnose/diagnose.cpp" />
      <source>No error was found in this log</source>
      <translation>未在此日志中发现错误</translation>
    </message>
    <message>
      <location filename="../core/diagnose/diagnose.cpp" />
      <source>Something may be wrong</source>
      <translation>可能存在问题</translation>
    </message>
    <message>
      <location filename="../core/diagnose/diagnose.cpp" />
      <source>The cause is unknown</source>
      <translation>原因不明</translation>
    </message>
    <message>
      <location filename="../core/diagnose/diagnose.cpp" />
      <source>Here is what went wrong</source>
      <translation>问题如下</translation>
    </message>
    <message>
      <location filename="../core/diagnose/diagnose.cpp" />
      <source>A stall, a slow run or a wrong result often leaves no error in a log. If something did go wrong, verify your GPU, and look at the kernel's log too.</source>
      <translation>卡住、运行缓慢或结果错误往往不会在日志中留下错误。如果确实出了问题，请验证您的 GPU，并同时查看内核日志。</translation>
    </message>
    <message>
      <location filename="../core/diagnose/logfacts.cpp" />
      <source>This machine has %1=%2.</source>
      <translation>本机设置了 %1=%2。</translation>
    </message>
    <message>
      <location filename="../core/diagnose/logreader.cpp" />
      <source>%1 is an archive. Unpack it first; only gzip is read.</source>
      <translation>%1 是归档文件。请先解压；只能直接读取 gzip。</translation>
    </message>
    <message>
      <location filename="../core/diagnose/logreader.cpp" />
      <source>%1 is a tar archive. Unpack it first.</source>
      <translation>%1 是 tar 归档文件。请先解压。</translation>
    </message>
    <message>
      <location filename="../core/diagnose/logreader.cpp" />
      <source>%1 is not a text file. Use the log itself, not a screenshot or a program.</source>
      <translation>%1 不是文本文件。请提供日志本身，而不是截图或程序。</translation>
    </message>
    <message>
      <location filename="../core/diagnose/logreader.cpp" />
      <source>%1 is a damaged gzip file.</source>
      <translation>%1 是已损坏的 gzip 文件。</translation>
    </message>
    <message>
      <location filename="../core/diagnose/programremedy.cpp" />
      <source>%1 For Ollama's service, add Environment="%2" under [Service] with the command below, and restart it. A container takes “-e %2”.</source>
      <translation>%1对于 Ollama 服务，请用下面的命令在 [Service] 下添加 Environment="%2"，然后重启服务。容器则使用“-e %2”。</translation>
    </message>
    <message>
      <location filename="../core/diagnose/programremedy.cpp" />
      <source>%1 For Ollama, take %2 out of its service with the command below, or out of its container's options, and restart it.</source>
      <translation>%1对于 Ollama，请用下面的命令从其服务中移除 %2，或从其容器的选项中移除，然后重启它。</translation>
    </message>
    <message>
      <location filename="../core/engine/activitywatch.cpp" />
      <source>It has printed nothing and used no CPU for %1, and may be stuck.</source>
      <translation>已有 %1 没有输出且未使用 CPU，可能已卡住。</translation>
    </message>
    <message>
      <location filename="../core/engine/audit.cpp" />
      <source>%1 was linked to a ROCm outside this setup.</source>
      <translation>%1 链接到了此安装环境之外的 ROCm。</translation>
    </message>
    <message>
      <location filename="../core/engine/audit.cpp" />
      <source>%1 needs a library that cannot be found.</source>
      <translation>找不到 %1 所需的库。</translation>
    </message>
    <message>
      <location filename="../core/engine/audit.cpp" />
      <source>%1 uses symbols that no library defines.</source>
      <translation>%1 使用了任何库都未定义的符号。</translation>
    </message>
    <message>
      <location filename="../core/engine/audit.cpp" />
      <source>%1 could not be audited, because ldd is missing, failed or took too long.</source>
      <translation>无法审查 %1，因为 ldd 缺失、运行失败或耗时过长。</translation>
    </message>
    <message>
      <location filename="../core/engine/audit.cpp" />
      <source>%1 has GPU code for %2, but none for %3.</source>
      <translation>%1 含有适用于 %2 的 GPU 代码，但没有适用于 %3 的。</translation>
    </message>
    <message>
      <location filename="../core/engine/desktop.cpp" />
      <source>Other packages are still being built.</source>
      <translation>其他软件包仍在构建。</translation>
    </message>
    <message>
      <location filename="../core/engine/desktop.cpp" />
      <source>An install is running.</source>
      <translation>安装正在进行。</translation>
    </message>
    <message>
      <location filename="../core/engine/desktop.cpp" />
      <source>The system may go to sleep during the install. Turn off automatic suspend in the power settings.</source>
      <translation>系统可能在安装期间进入睡眠。请在电源设置中关闭自动睡眠。</translation>
    </message>
    <message>
      <location filename="../core/engine/finishinstall.cpp" />
      <source>The files of %1 were removed during the install. Start it again to bring them back from the cache.</source>
      <translation>%1 的文件在安装期间被删除。请重新开始安装，以从缓存恢复这些文件。</translation>
    </message>
    <message>
      <location filename="../core/engine/finishinstall.cpp" />
      <source>Some of your projects stay on the earlier setup.</source>
      <translation>您的部分项目仍使用之前的安装环境。</translation>
    </message>
    <message>
      <location filename="../core/engine/finishtask.cpp" />
      <source>Verifying the update</source>
      <translation>正在验证更新</translation>
    </message>
    <message>
      <location filename="../core/engine/finishtask.cpp" />
      <source>The update is installed, but has not passed the checks, so your earlier setup stays in use. To use the update anyway: %1</source>
      <translation>更新已安装，但未通过检查，因此仍使用原来的安装环境。若仍要使用此更新：%1</translation>
    </message>
    <message>
      <location filename="../core/engine/outofresources.cpp" />
      <source>The disk is full. Free some space, and then resume.</source>
      <translation>磁盘已满。请释放一些空间后继续。</translation>
    </message>
    <message>
      <location filename="../core/engine/outofresources.cpp" />
      <source>It ran out of memory.</source>
      <translation>内存不足。</translation>
    </message>
    <message>
      <location filename="../core/engine/packagetask.cpp" />
      <source>The package installs %1, which is outside %2.</source>
      <translation>该软件包会安装 %1，而它位于 %2 之外。</translation>
    </message>
    <message>
      <location filename="../core/engine/packagetask.cpp" />
      <source>The recipe of %1 installs nothing into ${destdir}${prefix}, so its files cannot be cached, checked or removed.</source>
      <translation>%1 的配方没有向 ${destdir}${prefix} 安装任何内容，因此无法缓存、检查或移除它的文件。</translation>
    </message>
    <message>
      <location filename="../core/engine/run.cpp" />
      <source>What was replaced is kept in %1.</source>
      <translation>被替换的内容保存在 %1。</translation>
    </message>
    <message>
      <location filename="../core/engine/scheduler.cpp" />
      <source>All sources are downloaded. The build can continue offline.</source>
      <translation>所有源代码均已下载。可以离线继续构建。</translation>
    </message>
    <message>
      <location filename="../core/engine/scheduler.cpp" />
      <source>The build ran out of memory, and continues with fewer jobs: at most %1.</source>
      <translation>构建时内存不足，将减少任务数后继续：最多 %1 个。</translation>
    </message>
    <message>
      <location filename="../core/fetch/cataloguefetch.cpp" />
      <source>%1 could not be downloaded: %2</source>
      <translation>无法下载 %1：%2</translation>
    </message>
    <message>
      <location filename="../core/fetch/cataloguefetch.cpp" />
      <source>A catalogue can only be loaded over https, or from a file.</source>
      <translation>知识库只能通过 https 或从文件加载。</translation>
    </message>
    <message>
      <location filename="../core/fetch/downloadtask.cpp" />
      <source>the server stopped sending</source>
      <translation>服务器停止了发送</translation>
    </message>
    <message>
      <location filename="../core/fetch/downloadtask.cpp" />
      <source>%1 has the SHA-256 hash %2, but the recipe expects %3.</source>
      <translation>%1 的 SHA-256 哈希值为 %2，但配方要求 %3。</translation>
    </message>
    <message>
      <location filename="../core/fetch/gitsource.cpp" />
      <source>The tag %1 of %2 is at commit %3, but the recipe expects %4.</source>
      <translation>%2 的标签 %1 指向提交 %3，但配方要求 %4。</translation>
    </message>
    <message>
      <location filename="../core/fetch/gitsource.cpp" />
      <source>The tag %1 of %2 has moved from commit %3 to %4 since it was first fetched. To accept that, delete %5.</source>
      <translation>自首次获取以来，%2 的标签 %1 已从提交 %3 移至 %4。要接受此变动，请删除 %5。</translation>
    </message>
    <message>
      <location filename="../core/fetch/indexsurvey.cpp" />
      <source>%1 returned status %2 for %3.</source>
      <translation>请求 %3 时，%1 返回了状态码 %2。</translation>
    </message>
    <message>
      <location filename="../core/fetch/indexsurvey.cpp" />
      <source>%1 cannot be reached.</source>
      <translation>无法连接 %1。</translation>
    </message>
    <message>
      <location filename="../core/fetch/sourcetasks.cpp" />
      <source>%1 has changed since the install was planned.</source>
      <translation>%1 在制定安装计划后发生了变化。</translation>
    </message>
    <message>
      <location filename="../core/fetch/submodules.cpp" />
      <source>The list of submodules cannot be read.</source>
      <translation>无法读取子模块列表。</translation>
    </message>
    <message>
      <location filename="../core/fetch/submodules.cpp" />
      <source>The submodule %1 of %2 is at “%3”, which is not allowed.</source>
      <translation>%2 的子模块 %1 位于“%3”，这是不允许的。</translation>
    </message>
    <message>
      <location filename="../core/findings/apumemory.cpp" />
      <source>No integrated GPU (APU) in this machine is using the driver, so there is no memory limit to set.</source>
      <translation>本机没有正在使用该驱动的集成显卡（APU），因此没有可设置的内存上限。</translation>
    </message>
    <message>
      <location filename="../core/findings/apumemory.cpp" />
      <source>%1 is set in %2.</source>
      <translation>%1 是在 %2 中设置的。</translation>
    </message>
    <message>
      <location filename="../core/findings/apumemory.cpp" />
      <source>“%1” is not a size with its unit, such as 96G.</source>
      <translation>“%1”不是带单位的大小（例如 96G）。</translation>
    </message>
    <message>
      <location filename="../core/findings/apumemory.cpp" />
      <source>%1 is too little for the GPU, which needs at least %2.</source>
      <translation>%1 对 GPU 来说太少，它至少需要 %2。</translation>
    </message>
    <message>
      <location filename="../core/findings/apumemory.cpp" />
      <source>%1 for the GPU would leave too little for the system, which has %2. The maximum is %3.</source>
      <translation>为 GPU 分配 %1 会使系统剩余内存过少（内存共 %2）。最多可分配 %3。</translation>
    </message>
    <message>
      <location filename="../core/findings/apumemory.cpp" />
      <source>%1 The firmware reserves another %2 for the GPU; to share more, reduce that amount in the firmware settings (BIOS).</source>
      <translation>%1固件还为 GPU 另外预留了 %2；要共享更多内存，请在固件设置（BIOS）中调小预留显存。</translation>
    </message>
    <message>
      <location filename="../core/findings/apumemory.cpp" />
      <source>On Linux %1, an integrated GPU (APU) cannot compute in shared memory, whatever the limit. Install Linux 6.10 or newer first.</source>
      <translation>在 Linux %1 下，无论上限是多少，集成显卡（APU）都无法使用共享内存计算。请先安装 Linux 6.10 或更新版本。</translation>
    </message>
    <message>
      <location filename="../core/findings/apumemory.cpp" />
      <source>The GPU's memory limit is already %1, so it is not changed. Use --apu-memory to choose another size.</source>
      <translation>GPU 内存上限已设为 %1，因此保持不变。可用 --apu-memory 自行指定大小。</translation>
    </message>
    <message>
      <location filename="../core/findings/driverfindings.cpp" />
      <source>none</source>
      <translation>无</translation>
    </message>
    <message>
      <location filename="../core/findings/driverfindings.cpp" />
      <source>%1, driver: %2</source>
      <translation>%1，驱动：%2</translation>
    </message>
    <message>
      <location filename="../core/findings/driverfindings.cpp" />
      <source>Secure Boot is on, and the DKMS driver is not loaded.</source>
      <translation>安全启动已开启，且 DKMS 驱动未加载。</translation>
    </message>
    <message>
      <location filename="../core/findings/driversettings.cpp" />
      <source>%1 Run: %2</source>
      <translation>%1请运行：%2</translation>
    </message>
    <message>
      <location filename="../core/findings/driversettings.cpp" />
      <source>“%1” is not a driver option that the assistant sets. %2</source>
      <translation>“%1”不是助手可设置的驱动选项。%2</translation>
    </message>
    <message>
      <location filename="../core/findings/driversettings.cpp" />
      <source>The driver keeps its current setting until the next restart.</source>
      <translation>下次重启之前，驱动仍保持当前设置。</translation>
    </message>
    <message>
      <location filename="../core/findings/driversettings.cpp" />
      <source>%1 This change takes effect only after you remove that setting.</source>
      <translation>%1只有移除该设置后，此更改才会生效。</translation>
    </message>
    <message>
      <location filename="../core/findings/driversettings.cpp" />
      <source>The firmware reserves %1 for the GPU, and current kernels use the reserved or the shared memory, whichever is larger. To gain anything, choose more than that, or reduce the reserved memory in the firmware settings (BIOS).</source>
      <translation>固件为 GPU 预留了 %1，而当前的内核会使用预留显存和共享内存中较大的一个。要有效果，请选择比它更大的值，或在固件设置（BIOS）中调小预留显存。</translation>
    </message>
    <message>
      <location filename="../core/findings/driversettings.cpp" />
      <source>the kernel's command line</source>
      <translation>内核命令行</translation>
    </message>
    <message>
      <location filename="../core/findings/rules.cpp" />
      <source>memory</source>
      <translation>内存</translation>
    </message>
    <message>
      <location filename="../core/findings/startupfindings.cpp" />
      <source>%1 It is set in %2, line %3.</source>
      <translation>%1它在 %2 的第 %3 行设置。</translation>
    </message>
    <message>
      <location filename="../core/findings/startupfindings.cpp" />
      <source>In fish, run “%1”.</source>
      <translation>在 fish 中，请运行“%1”。</translation>
    </message>
    <message>
      <location filename="../core/findings/startupfindings.cpp" />
      <source>You do not own %1; edit it with “%2”.</source>
      <translation>%1 不是您自己的文件；请用“%2”编辑它。</translation>
    </message>
    <message>
      <location filename="../core/findings/steps.cpp" />
      <source>%1 Do that on the host, not in this container.</source>
      <translation>%1请在宿主机上操作，而不是在此容器中。</translation>
    </message>
    <message>
      <location filename="../core/inspect/gpucode.cpp" />
      <source>%1, and a part that cannot be read</source>
      <translation>%1，另有一部分无法读取</translation>
    </message>
    <message>
      <location filename="../core/inspect/gpucode.cpp" />
      <source>unknown format</source>
      <translation>未知格式</translation>
    </message>
    <message>
      <location filename="../core/inspect/gpucode.cpp" />
      <source>its kernel packs are not installed</source>
      <translation>未安装其核函数包</translation>
    </message>
    <message>
      <location filename="../core/inspect/gpucode.cpp" />
      <source>no GPU code</source>
      <translation>无 GPU 代码</translation>
    </message>
    <message>
      <location filename="../core/inspect/inspect.cpp" />
      <source>%1 is not an ordinary file.</source>
      <translation>%1 不是普通文件。</translation>
    </message>
    <message>
      <location filename="../core/machine/sysroot.cpp" />
      <source>The recording “%1” is not a folder.</source>
      <translation>机器记录“%1”不是文件夹。</translation>
    </message>
    <message>
      <location filename="../core/model/finding.cpp" />
      <source>Problem</source>
      <translation>问题</translation>
    </message>
    <message>
      <location filename="../core/model/fix.cpp" />
      <source>Retry with one job</source>
      <translation>以单个任务重试</translation>
    </message>
    <message>
      <location filename="../core/model/fix.cpp" />
      <source>Retry with %1 jobs</source>
      <translation>以 %1 个任务重试</translation>
    </message>
    <message>
      <location filename="../core/model/fix.cpp" />
      <source>Install %1 and retry</source>
      <translation>安装 %1 并重试</translation>
    </message>
    <message>
      <location filename="../core/model/fix.cpp" />
      <source>Join the %1 group</source>
      <translation>加入 %1 组</translation>
    </message>
    <message>
      <location filename="../core/model/fix.cpp" />
      <source>Set %1</source>
      <translation>设置 %1</translation>
    </message>
    <message>
      <location filename="../core/model/fix.cpp" />
      <source>Raise the limit</source>
      <translation>提高上限</translation>
    </message>
    <message>
      <location filename="../core/model/fix.cpp" />
      <source>Retry with %1=%2</source>
      <translation>设置 %1=%2 并重试</translation>
    </message>
    <message>
      <location filename="../core/model/fix.cpp" />
      <source>Retry without %1</source>
      <translation>去掉 %1 并重试</translation>
    </message>
    <message>
      <location filename="../core/model/fix.cpp" />
      <source>Rebuild this package</source>
      <translation>重新构建此软件包</translation>
    </message>
    <message>
      <location filename="../core/model/fix.cpp" />
      <source>Retry</source>
      <translation>重试</translation>
    </message>
    <message>
      <location filename="../core/model/systemchange.cpp" />
      <source>Install the system packages %1</source>
      <translation>安装系统软件包 %1</translation>
    </message>
    <message>
      <location filename="../core/model/systemchange.cpp" />
      <source>Add the EPEL repository and enable CodeReady Builder, which AMD's packages need</source>
      <translation>添加 EPEL 软件源并启用 CodeReady Builder，AMD 的软件包需要它们</translation>
    </message>
    <message>
      <location filename="../core/model/systemchange.cpp" />
      <source>Add AMD's package repository and its signing key</source>
      <translation>添加 AMD 的软件源及其签名密钥</translation>
    </message>
    <message>
      <location filename="../core/model/systemchange.cpp" />
      <source>Run AMD's installer for %1, replacing the kernel's graphics driver</source>
      <translation>运行 AMD 安装程序以安装 %1，并替换内核的显卡驱动</translation>
    </message>
    <message>
      <location filename="../core/model/systemchange.cpp" />
      <source>Run AMD's installer for %1, keeping the kernel's graphics driver</source>
      <translation>运行 AMD 安装程序以安装 %1，并保留内核的显卡驱动</translation>
    </message>
    <message>
      <location filename="../core/model/systemchange.cpp" />
      <source>Add you to the %1 group, which takes effect at your next login</source>
      <translation>将您加入 %1 组，下次登录时生效</translation>
    </message>
    <message>
      <location filename="../core/model/systemchange.cpp" />
      <source>Let the GPU use %1 of memory, after the next restart</source>
      <translation>允许 GPU 使用 %1 内存，下次重启后生效</translation>
    </message>
    <message>
      <location filename="../core/model/systemchange.cpp" />
      <source>Start the graphics driver with %1, after the next restart</source>
      <translation>以 %1 启动显卡驱动，下次重启后生效</translation>
    </message>
    <message>
      <location filename="../core/model/systemchange.cpp" />
      <source>Let the GPU at %1 choose its own clocks again</source>
      <translation>让位于 %1 的 GPU 恢复自动调节频率</translation>
    </message>
    <message>
      <location filename="../core/model/systemchange.cpp" />
      <source>Undo system change %1</source>
      <translation>撤销系统更改 %1</translation>
    </message>
    <message>
      <location filename="../core/model/targetname.cpp" />
      <source>“%1” is not a known GPU target. %2</source>
      <translation>“%1”不是已知的 GPU 目标架构。%2</translation>
    </message>
    <message>
      <location filename="../core/monitor/gpuprocesses.cpp" />
      <source>%1 (%2) could not be ended: %3.</source>
      <translation>无法结束 %1（%2）：%3。</translation>
    </message>
    <message>
      <location filename="../core/monitor/readout.cpp" />
      <source>%1 MHz</source>
      <translation>%1 MHz</translation>
    </message>
    <message>
      <location filename="../core/monitor/readout.cpp" />
      <source>%1 %</source>
      <translation>%1%</translation>
    </message>
    <message>
      <location filename="../core/monitor/readout.cpp" />
      <source>%1 °C</source>
      <translation>%1 °C</translation>
    </message>
    <message>
      <location filename="../core/monitor/readout.cpp" />
      <source>%1 W</source>
      <translation>%1 W</translation>
    </message>
    <message>
      <location filename="../core/monitor/readout.cpp" />
      <source>%1 rpm</source>
      <translation>%1 转/分</translation>
    </message>
    <message>
      <location filename="../core/monitor/readout.cpp" />
      <source>Core clock</source>
      <translation>核心频率</translation>
    </message>
    <message>
      <location filename="../core/monitor/readout.cpp" />
      <source>Memory clock</source>
      <translation>显存频率</translation>
    </message>
    <message>
      <location filename="../core/monitor/readout.cpp" />
      <source>Load</source>
      <translation>负载</translation>
    </message>
    <message>
      <location filename="../core/monitor/readout.cpp" />
      <source>Video memory</source>
      <translation>显存</translation>
    </message>
    <message>
      <location filename="../core/monitor/readout.cpp" />
      <source>System memory</source>
      <translation>系统内存</translation>
    </message>
    <message>
      <location filename="../core/monitor/readout.cpp" />
      <source>Power</source>
      <translation>功耗</translation>
    </message>
    <message>
      <location filename="../core/monitor/readout.cpp" />
      <source>Temperature</source>
      <translation>温度</translation>
    </message>
    <message>
      <location filename="../core/monitor/readout.cpp" />
      <source>Fan</source>
      <translation>风扇</translation>
    </message>
    <message>
      <location filename="../core/monitor/readout.cpp" />
      <source>Hot spot</source>
      <translation>热点温度</translation>
    </message>
    <message>
      <location filename="../core/monitor/readout.cpp" />
      <source>Memory temperature</source>
      <translation>显存温度</translation>
    </message>
    <message>
      <location filename="../core/monitor/readout.cpp" />
      <source>not reported</source>
      <translation>未报告</translation>
    </message>
    <message>
      <location filename="../core/monitor/readout.cpp" />
      <source>asleep</source>
      <translation>休眠中</translation>
    </message>
    <message>
      <location filename="../core/monitor/readout.cpp" />
      <source>idle</source>
      <translation>空闲</translation>
    </message>
    <message>
      <location filename="../core/monitor/readout.cpp" />
      <source>Process %1</source>
      <translation>进程 %1</translation>
    </message>
    <message>
      <location filename="../core/monitor/readout.cpp" />
      <source>%1, and %2 of system memory</source>
      <translation>%1，另有 %2 系统内存</translation>
    </message>
    <message>
      <location filename="../core/monitor/stuckclocks.cpp" />
      <source>Core %1 MHz, memory %2 MHz, load %3 %</source>
      <translation>核心 %1 MHz，显存 %2 MHz，负载 %3%</translation>
    </message>
    <message>
      <location filename="../core/monitor/testload.cpp" />
      <source>The driver does not offer %1 for computing.</source>
      <translation>驱动未在 %1 上启用计算功能。</translation>
    </message>
    <message>
      <location filename="../core/monitor/testload.cpp" />
      <source>The test load could not run. %1 %2</source>
      <translation>无法运行测试负载。%1 %2</translation>
    </message>
    <message>
      <location filename="../core/plan/containercommands.cpp" />
      <source>To come back to it later: %1</source>
      <translation>以后要回到该容器：%1</translation>
    </message>
    <message>
      <location filename="../core/plan/containerfile.cpp" />
      <source>%1 exists already. Choose another folder.</source>
      <translation>%1 已存在。请选择其他文件夹。</translation>
    </message>
    <message>
      <location filename="../core/plan/imagepackage.cpp" />
      <source>Container image</source>
      <translation>容器镜像</translation>
    </message>
    <message>
      <location filename="../core/plan/plan.cpp" />
      <source>This install has no package called “%1”. %2</source>
      <translation>此次安装中没有名为“%1”的软件包。%2</translation>
    </message>
    <message>
      <location filename="../core/plan/plan.cpp" />
      <source>Without %1 there is nothing left to install.</source>
      <translation>排除 %1 后就没有可安装的内容了。</translation>
    </message>
    <message>
      <location filename="../core/plan/plan.cpp" />
      <source>Choose either distcc or icecream.</source>
      <translation>distcc 和 icecream 只能选择一个。</translation>
    </message>
    <message>
      <location filename="../core/plan/plan.cpp" />
      <source>The program “%1” is not installed.</source>
      <translation>未安装程序“%1”。</translation>
    </message>
    <message>
      <location filename="../core/plan/plannedchange.cpp" />
      <source>Your version of %1 is backed up, and then overwritten.</source>
      <translation>您的 %1 将先备份，再被覆盖。</translation>
    </message>
    <message>
      <location filename="../core/plan/plannedchange.cpp" />
      <source>%1 is removed.</source>
      <translation>将移除 %1。</translation>
    </message>
    <message>
      <location filename="../core/plan/plannedchange.cpp" />
      <source>%1 %2 is removed.</source>
      <translation>%1 %2 将被移除。</translation>
    </message>
    <message>
      <location filename="../core/plan/plannedchange.cpp" />
      <source>Your project environment %1 will use the new setup.</source>
      <translation>您的项目环境 %1 将使用新的安装环境。</translation>
    </message>
    <message>
      <location filename="../core/plan/plannedchange.cpp" />
      <source>%1 %2 is restored.</source>
      <translation>%1 %2 将被还原。</translation>
    </message>
    <message>
      <location filename="../core/plan/plannedchange.cpp" />
      <source>%1 %2 is replaced if the new packages need another version.</source>
      <translation>如果新软件包需要其他版本，%1 %2 将被替换。</translation>
    </message>
    <message>
      <location filename="../core/plan/plannedchange.cpp" />
      <source>%1 %2 is replaced by another build.</source>
      <translation>%1 %2 将被替换为另一个构建版。</translation>
    </message>
    <message>
      <location filename="../core/plan/plannedchange.cpp" />
      <source>%1 %2 is replaced by %3.</source>
      <translation>%1 %2 将被替换为 %3。</translation>
    </message>
    <message>
      <location filename="../core/plan/recipeplan.cpp" />
      <source>%1 is a folder. A local source must be a tar archive.</source>
      <translation>%1 是文件夹。本地源代码必须是 tar 归档。</translation>
    </message>
    <message>
      <location filename="../core/plan/recipeplan.cpp" />
      <source>%1 must be built for a specific GPU, and this machine has no AMD GPU. Name one, as in --targets gfx1012.</source>
      <translation>%1 需针对特定 GPU 构建，而本机没有 AMD GPU。请指定一个，例如 --targets gfx1012。</translation>
    </message>
    <message>
      <location filename="../core/plan/recipeplan.cpp" />
      <source>%1 needs a Python environment. Add “python” to its needs.</source>
      <translation>%1 需要 Python 环境。请在其 needs 中加入“python”。</translation>
    </message>
    <message>
      <location filename="../core/plan/recipeplan.cpp" />
      <source>%1 can be built only for a setup with an environment of its own.</source>
      <translation>只有自带 Python 环境的安装环境才能构建 %1。</translation>
    </message>
    <message>
      <location filename="../core/plan/recipeplan.cpp" />
      <source>This install has no source called “%1”. %2</source>
      <translation>此次安装中没有名为“%1”的源代码。%2</translation>
    </message>
    <message>
      <location filename="../core/plan/runtimeneeds.cpp" />
      <source>This system lacks %1.</source>
      <translation>此系统缺少 %1。</translation>
    </message>
    <message>
      <location filename="../core/plan/runtimeneeds.cpp" />
      <source>Triton and torch.compile will not work; the rest of PyTorch is configured to run without them.</source>
      <translation>Triton 和 torch.compile 将无法使用；PyTorch 的其余部分已设置为不依赖它们。</translation>
    </message>
    <message>
      <location filename="../core/plan/runtimeneeds.cpp" />
      <source>HIP programs cannot be compiled.</source>
      <translation>无法编译 HIP 程序。</translation>
    </message>
    <message>
      <location filename="../core/plan/runtimeneeds.cpp" />
      <source>ROCm's libraries may fail to load.</source>
      <translation>ROCm 的库可能无法加载。</translation>
    </message>
    <message>
      <location filename="../core/plan/runtimeneeds.cpp" />
      <source>Once that is installed, repair the setup.</source>
      <translation>安装之后，请修复此安装环境。</translation>
    </message>
    <message>
      <location filename="../core/plan/systempackage.cpp" />
      <source>System changes</source>
      <translation>系统更改</translation>
    </message>
    <message>
      <location filename="../core/plan/systempackage.cpp" />
      <source>Changes to the system cannot be skipped.</source>
      <translation>不能跳过对系统的更改。</translation>
    </message>
    <message>
      <location filename="../core/plan/systempackage.cpp" />
      <source>This run makes no system changes, so the GPU's memory limit is not changed.</source>
      <translation>本次运行不更改系统，因此 GPU 的内存上限保持不变。</translation>
    </message>
    <message>
      <location filename="../core/plan/systempackage.cpp" />
      <source>A recipe cannot be called “%1”.</source>
      <translation>配方不能命名为“%1”。</translation>
    </message>
    <message>
      <location filename="../core/planner/addonplan.cpp" />
      <source>%1 needs %2, which %3 does not have for this GPU.</source>
      <translation>%1 需要 %2，但 %3 没有为此 GPU 提供它。</translation>
    </message>
    <message>
      <location filename="../core/planner/applicationplan.cpp" />
      <source>%1 %2 is the newest version that has a recipe.</source>
      <translation>%1 %2 已是有配方的最新版本。</translation>
    </message>
    <message>
      <location filename="../core/planner/applicationplan.cpp" />
      <source>%1 cannot be installed: no release of ROCm and PyTorch for this GPU meets its requirements.</source>
      <translation>无法安装 %1：适用于此 GPU 的 ROCm 和 PyTorch 版本都不满足它的要求。</translation>
    </message>
    <message>
      <location filename="../core/planner/applicationplan.cpp" />
      <source>The current version of %1 is kept, so you can go back to it. Your models, outputs and plug-ins are not touched.</source>
      <translation>%1 的当前版本会保留以便回退。您的模型、输出和插件不受影响。</translation>
    </message>
    <message>
      <location filename="../core/planner/changeplan.cpp" />
      <source>%1 has no component or add-on “%2”. %3</source>
      <translation>%1 没有名为“%2”的组件或附加项。%3</translation>
    </message>
    <message>
      <location filename="../core/planner/changeplan.cpp" />
      <source>%1 is part of the base install, and cannot be removed separately.</source>
      <translation>%1 是基础环境的一部分，不能单独移除。</translation>
    </message>
    <message>
      <location filename="../core/planner/changeplan.cpp" />
      <source>%1 is needed by %2, which would have to be removed too.</source>
      <translation>%2 依赖 %1，因此前者也必须一并移除。</translation>
    </message>
    <message>
      <location filename="../core/planner/changeplan.cpp" />
      <source>%1 cannot be added to this setup: %2 does not offer it for this GPU, or not separately.</source>
      <translation>无法将 %1 添加到此安装环境：%2 不为此 GPU 提供它，或不单独提供。</translation>
    </message>
    <message>
      <location filename="../core/planner/changeplan.cpp" />
      <source>Removing %1</source>
      <translation>移除 %1</translation>
    </message>
    <message>
      <location filename="../core/planner/changeplan.cpp" />
      <source>%1 stays installed in %2.</source>
      <translation>%1 仍安装在 %2 中。</translation>
    </message>
    <message>
      <location filename="../core/planner/changes.cpp" />
      <source>Continuing would overwrite %1, which you wrote or edited. Repair the setup instead: a repair asks first, and keeps a copy.</source>
      <translation>继续将覆盖您创建或编辑过的 %1。请改为修复安装环境：修复会先询问并保留副本。</translation>
    </message>
    <message>
      <location filename="../core/planner/environmentplan.cpp" />
      <source>%1 has Python %2, but PyTorch for this GPU exists only for Python %3. Nothing was changed. Make a new setup or environment instead.</source>
      <translation>%1 使用 Python %2，但适用于此 GPU 的 PyTorch 只支持 Python %3。未做任何更改。请改为新建安装环境或 Python 环境。</translation>
    </message>
    <message>
      <location filename="../core/planner/environmentplan.cpp" />
      <source>There is no prebuilt PyTorch for this GPU to install into %1. Make a new setup instead.</source>
      <translation>此 GPU 没有预编译的 PyTorch，因此无法装入 %1。请改为新建安装环境。</translation>
    </message>
    <message>
      <location filename="../core/planner/environmentplan.cpp" />
      <source>%1 is a setup. Repair it instead.</source>
      <translation>%1 是一个安装环境。请改用修复功能。</translation>
    </message>
    <message>
      <location filename="../core/planner/imageplan.cpp" />
      <source>%1 cannot go into this image. Leave it out.</source>
      <translation>%1 无法放入此镜像。请去掉它。</translation>
    </message>
    <message>
      <location filename="../core/planner/imageplan.cpp" />
      <source>%1 has to be built, so it can go only into the image of a build from source.</source>
      <translation>%1 需要构建，因此只能放入从源代码构建的镜像。</translation>
    </message>
    <message>
      <location filename="../core/planner/importplan.cpp" />
      <source>It works only in the folder that it was built for, %1.</source>
      <translation>它只能在构建时指定的文件夹 %1 中使用。</translation>
    </message>
    <message>
      <location filename="../core/planner/importplan.cpp" />
      <source>It was built for %1, not for %2.</source>
      <translation>它是为 %1 而非 %2 构建的。</translation>
    </message>
    <message>
      <location filename="../core/planner/importplan.cpp" />
      <source>%1 is not an exported build, or it is damaged.</source>
      <translation>%1 不是导出的构建，或已损坏。</translation>
    </message>
    <message>
      <location filename="../core/planner/importplan.cpp" />
      <source>%1 was exported by a newer release. Update the assistant.</source>
      <translation>%1 由更新的版本导出。请更新助手。</translation>
    </message>
    <message>
      <location filename="../core/planner/importplan.cpp" />
      <source>%1 does not fit this machine.</source>
      <translation>%1 不适合本机。</translation>
    </message>
    <message>
      <location filename="../core/planner/installplan.cpp" />
      <source>%1 cannot be used, because search paths cannot contain a colon or a control character.</source>
      <translation>无法使用 %1，因为搜索路径不能包含冒号或控制字符。</translation>
    </message>
    <message>
      <location filename="../core/planner/installplan.cpp" />
      <source>%1 is inside the assistant's cache, which may be emptied at any time.</source>
      <translation>%1 位于助手的缓存中，缓存随时可能被清空。</translation>
    </message>
    <message>
      <location filename="../core/planner/installplan.cpp" />
      <source>Only wheels can be downloaded without installing them. A build can fetch all of its sources first, with --download-first.</source>
      <translation>只有 wheel 包可以只下载而不安装。构建可以用 --download-first 先获取全部源代码。</translation>
    </message>
    <message>
      <location filename="../core/planner/installplan.cpp" />
      <source>Downloading without installing needs a separate folder with nothing installed in it.</source>
      <translation>仅下载需要一个单独的文件夹，且其中未安装任何内容。</translation>
    </message>
    <message>
      <location filename="../core/planner/installplan.cpp" />
      <source>The container can see only %1 and the folders that you share with it. Those, and its own home folder, are kept when it stops.</source>
      <translation>在您的文件中，容器只能看到 %1 和您提供给它的文件夹。容器结束后，这些内容及其自己的主文件夹都会保留。</translation>
    </message>
    <message>
      <location filename="../core/planner/portability.cpp" />
      <source>It needs the library %1, which is not installed.</source>
      <translation>它需要库 %1，但该库未安装。</translation>
    </message>
    <message>
      <location filename="../core/planner/portability.cpp" />
      <source>It needs glibc %1, and this machine has %2.</source>
      <translation>它需要 glibc %1，而本机的是 %2。</translation>
    </message>
    <message>
      <location filename="../core/planner/portability.cpp" />
      <source>It needs a newer %1, one that has %2.</source>
      <translation>它需要较新的 %1（须含有 %2）。</translation>
    </message>
    <message>
      <location filename="../core/planner/portability.cpp" />
      <source>It was built for %1 processors, and this machine is %2.</source>
      <translation>它是为 %1 处理器构建的，而本机是 %2。</translation>
    </message>
    <message>
      <location filename="../core/planner/portability.cpp" />
      <source>It was compiled for a CPU with %1, which this one lacks.</source>
      <translation>它是为支持 %1 的 CPU 编译的，而本机 CPU 不支持。</translation>
    </message>
    <message>
      <location filename="../core/planner/portability.cpp" />
      <source>Its Python packages need %1, which is not installed.</source>
      <translation>其 Python 软件包需要 %1，但后者未安装。</translation>
    </message>
    <message>
      <location filename="../core/planner/requestrules.cpp" />
      <source>%1 is not a virtual or conda environment with a Python in it.</source>
      <translation>%1 不是含有 Python 的虚拟环境或 conda 环境。</translation>
    </message>
    <message>
      <location filename="../core/planner/requestrules.cpp" />
      <source>%1 has Python %2, not %3.</source>
      <translation>%1 使用的是 Python %2，而不是 %3。</translation>
    </message>
    <message>
      <location filename="../core/planner/requestrules.cpp" />
      <source>“%1” is not an https, http or file address.</source>
      <translation>“%1”不是 https、http 或 file 地址。</translation>
    </message>
    <message>
      <location filename="../core/planner/requestrules.cpp" />
      <source>Packages, recipes and local sources cannot be added to %1.</source>
      <translation>无法向 %1 添加软件包、配方和本地源代码。</translation>
    </message>
    <message>
      <location filename="../core/planner/requestrules.cpp" />
      <source>--base applies only to source builds, and %1 is not one.</source>
      <translation>--base 仅用于从源代码构建，而 %1 不属于此类。</translation>
    </message>
    <message>
      <location filename="../core/planner/requestrules.cpp" />
      <source>--build-in applies only to source builds, and %1 is not one.</source>
      <translation>--build-in 仅用于从源代码构建，而 %1 不属于此类。</translation>
    </message>
    <message>
      <location filename="../core/planner/requestrules.cpp" />
      <source>A package index or Python environment can be chosen only for wheels, and %1 does not use wheels.</source>
      <translation>软件包索引或 Python 环境仅用于 wheel 包，而 %1 不使用 wheel 包。</translation>
    </message>
    <message>
      <location filename="../core/planner/requestrules.cpp" />
      <source>DKMS and use cases are for amdgpu-install, which %1 does not use.</source>
      <translation>DKMS 和使用场景仅用于 amdgpu-install，而 %1 不使用它。</translation>
    </message>
    <message>
      <location filename="../core/planner/requestrules.cpp" />
      <source>%1 contains no recipes.</source>
      <translation>%1 中没有配方。</translation>
    </message>
    <message>
      <location filename="../core/planner/restoring.cpp" />
      <source>%1 has restore points 1 to %2, but not %3.</source>
      <translation>%1 有还原点 1 到 %2，但没有 %3。</translation>
    </message>
    <message>
      <location filename="../core/planner/storedplan.cpp" />
      <source>The saved plan for %1 is missing. Install into that folder again.</source>
      <translation>%1 的计划已丢失。请重新安装到该文件夹。</translation>
    </message>
    <message>
      <location filename="../core/planner/updateplan.cpp" />
      <source>The package index has nothing newer than %1 for this GPU, so the setup is unchanged.</source>
      <translation>对于此 GPU，软件包索引中没有比 %1 更新的版本，因此安装环境保持不变。</translation>
    </message>
    <message>
      <location filename="../core/planner/updateplan.cpp" />
      <source>%1 is the newest in the catalogue of %2. “rocm-assistant recommend --refresh” looks for later ones.</source>
      <translation>%1 已是知识库（%2）中的最新版本。“rocm-assistant recommend --refresh”可查找更新的版本。</translation>
    </message>
    <message>
      <location filename="../core/planner/updateplan.cpp" />
      <source>Not carried over, because their recipes are not found: %1.</source>
      <translation>因找不到配方而未迁移：%1。</translation>
    </message>
    <message>
      <location filename="../core/planner/updateplan.cpp" />
      <source>Not carried over, because they keep no list of their files: %1.</source>
      <translation>因没有文件清单而未迁移：%1。</translation>
    </message>
    <message>
      <location filename="../core/planner/updateplan.cpp" />
      <source>Your own Python packages</source>
      <translation>您自己的 Python 软件包</translation>
    </message>
    <message>
      <location filename="../core/planner/updateplan.cpp" />
      <source>Your own packages are carried over if they are compatible with the new release: %1.</source>
      <translation>您自己的软件包只要适用于新版本就会迁移：%1。</translation>
    </message>
    <message>
      <location filename="../core/planner/updateplan.cpp" />
      <source>%1 So that project stays on the earlier setup.</source>
      <translation>%1因此该项目仍使用之前的安装环境。</translation>
    </message>
    <message>
      <location filename="../core/planner/updateplan.cpp" />
      <source>%1 was built from your own recipes. Install them again to update it.</source>
      <translation>%1 是用您自己的配方构建的。要更新，请重新安装这些配方。</translation>
    </message>
    <message>
      <location filename="../core/planner/updateplan.cpp" />
      <source>An update goes into a new folder, and leaves %1 as it is.</source>
      <translation>更新会安装到新文件夹，%1 保持不变。</translation>
    </message>
    <message>
      <location filename="../core/planner/updateplan.cpp" />
      <source>Not carried over, because ROCm %1 does not have them for this GPU: %2.</source>
      <translation>因 ROCm %1 没有适用于此 GPU 的版本而未迁移：%2。</translation>
    </message>
    <message>
      <location filename="../core/planner/updateplan.cpp" />
      <source>The update becomes your current setup only after it passes the checks.</source>
      <translation>此更新只有通过检查后，才会成为当前安装环境。</translation>
    </message>
    <message>
      <location filename="../core/planner/updateplan.cpp" />
      <source>This machine has no AMD GPU, so the update becomes your current setup without being checked.</source>
      <translation>本机没有 AMD GPU，因此更新不经检查即成为当前安装环境。</translation>
    </message>
    <message>
      <location filename="../core/process/commandtask.cpp" />
      <source>%1 was ended by signal %2 (%3).</source>
      <translation>%1 被信号 %2（%3）终止。</translation>
    </message>
    <message>
      <location filename="../core/process/commandtask.cpp" />
      <source>%1 failed with exit status %2.</source>
      <translation>%1 失败，退出状态为 %2。</translation>
    </message>
    <message>
      <location filename="../core/process/filelock.cpp" />
      <source>Another process is using %1.</source>
      <translation>另一个进程正在使用 %1。</translation>
    </message>
    <message>
      <location filename="../core/process/task.cpp" />
      <source>It was cancelled.</source>
      <translation>已取消。</translation>
    </message>
    <message>
      <location filename="../core/projects/projectenvironment.cpp" />
      <source>Only a finished setup of Python packages can be shared with a project.</source>
      <translation>只有已完成且由 Python 软件包组成的安装环境才能与项目共享。</translation>
    </message>
    <message>
      <location filename="../core/projects/projectenvironment.cpp" />
      <source>The environment could not be created.</source>
      <translation>无法创建环境。</translation>
    </message>
    <message>
      <location filename="../core/recipes/application.cpp" />
      <source>it needs at least one argument.</source>
      <translation>至少需要一个参数。</translation>
    </message>
    <message>
      <location filename="../core/recipes/application.cpp" />
      <source>a path must stay inside its folder.</source>
      <translation>路径必须位于其文件夹之内。</translation>
    </message>
    <message>
      <location filename="../core/recipes/application.cpp" />
      <source>a path that starts with /</source>
      <translation>以 / 开头的路径</translation>
    </message>
    <message>
      <location filename="../core/recipes/application.cpp" />
      <source>the name of a module</source>
      <translation>模块名</translation>
    </message>
    <message>
      <location filename="../core/recipes/application.cpp" />
      <source>a server needs a port, and ${port} in its command. Any other program needs ${input}.</source>
      <translation>服务器需要端口，且命令中要有 ${port}。其他程序需要 ${input}。</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipe.cpp" />
      <source>recipe tested with these sources</source>
      <translation>配方已用这些源代码测试过</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipe.cpp" />
      <source>recipe tested only with substitute sources</source>
      <translation>配方仅用替代的源代码测试过</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipe.cpp" />
      <source>recipe tested only as far as configuring</source>
      <translation>配方仅测试到配置阶段</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipe.cpp" />
      <source>recipe checked against the build files, but never built</source>
      <translation>配方已对照构建文件核对，但从未实际构建</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipe.cpp" />
      <source>recipe not tested by this project</source>
      <translation>配方未经本项目测试</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipe.cpp" />
      <source>%1 The recipe file is %2.</source>
      <translation>%1配方文件为 %2。</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipebook.cpp" />
      <source>%1 is a file. Name the folder that holds the recipes.</source>
      <translation>%1 是文件。请指定存放配方的文件夹。</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipebook.cpp" />
      <source>The recipe folder %1 does not exist.</source>
      <translation>配方文件夹 %1 不存在。</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipebook.cpp" />
      <source>The recipe folder %1 contains no .toml file.</source>
      <translation>配方文件夹 %1 中没有 .toml 文件。</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipebook.cpp" />
      <source>%1 extends “%2”, but there is no such recipe. %3</source>
      <translation>%1 扩展了“%2”，但没有这个配方。%3</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipebook.cpp" />
      <source>%1 and %2 both define “%3”.</source>
      <translation>%1 和 %2 都定义了“%3”。</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>up to 64 letters, digits and _ . + -</source>
      <translation>最多 64 个字母、数字和 _ . + -</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>“%1” is not a name with versions.</source>
      <translation>“%1”不是带版本的名称。</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>a source needs one of “urls”, “git” and “pip”.</source>
      <translation>源需要“urls”、“git”和“pip”之一。</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>an archive needs its SHA-256.</source>
      <translation>归档需要提供其 SHA-256。</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>only a source with “urls” has one.</source>
      <translation>只有带“urls”的源才有此项。</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>a git source needs a tag or a commit.</source>
      <translation>git 源需要标签或提交。</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>only a git source has this.</source>
      <translation>只有 git 源才有此项。</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>a path must stay inside the source.</source>
      <translation>路径不能超出源代码范围。</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>64 hexadecimal digits</source>
      <translation>64 个十六进制字符</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>the address of a repository</source>
      <translation>仓库地址</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>the name of a tag</source>
      <translation>标签名称</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>40 hexadecimal digits</source>
      <translation>40 个十六进制字符</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>use lower-case letters, digits and _ for its name.</source>
      <translation>名称请使用小写字母、数字和 _。</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>a target such as gfx1012</source>
      <translation>形如 gfx1012 的目标架构</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>a rule needs “any_target”, “every_target” or “with”.</source>
      <translation>规则需要“any_target”、“every_target”或“with”。</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>a rule with “with” cannot add packages to the install.</source>
      <translation>带“with”的规则不能向安装中添加软件包。</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>${%1} is not a variable; write $${%1} for the literal text. %2</source>
      <translation>${%1} 不是变量；如需该文本本身，请写作 $${%1}。%2</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>the “commands” system takes no options.</source>
      <translation>“commands”构建系统不接受选项。</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>the “pip” system needs these, and no other takes them.</source>
      <translation>“pip”系统需要此项，其他系统不接受此项。</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>“pip” builds nothing, so it takes no sources, patches, options, or commands but “install”.</source>
      <translation>“pip”不进行构建，因此不接受源代码、补丁、选项以及“install”之外的命令。</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>the “wheels” system needs a source with “pip”.</source>
      <translation>“wheels”构建系统需要带“pip”的源。</translation>
    </message>
    <message>
      <location filename="../core/recipes/selection.cpp" />
      <source>%1 is part of a dependency cycle: %2.</source>
      <translation>%1 处于循环依赖中：%2。</translation>
    </message>
    <message>
      <location filename="../core/recipes/selection.cpp" />
      <source>There is no recipe called “%1”. %2</source>
      <translation>没有名为“%1”的配方。%2</translation>
    </message>
    <message>
      <location filename="../core/recipes/selection.cpp" />
      <source>%1 needs “%2”, but there is no such recipe. %3</source>
      <translation>%1 需要“%2”，但没有这个配方。%3</translation>
    </message>
    <message>
      <location filename="../core/recipes/selection.cpp" />
      <source>%1 does not support %2. %3</source>
      <translation>%1 不支持 %2。%3</translation>
    </message>
    <message>
      <location filename="../core/recipes/targetset.cpp" />
      <source>“%1” is not a target such as gfx1012 or gfx103*.</source>
      <translation>“%1”不是形如 gfx1012 或 gfx103* 的目标架构。</translation>
    </message>
    <message>
      <location filename="../core/root/changemaker.cpp" />
      <source>This system is not managed by %1.</source>
      <translation>此系统的软件包不由 %1 管理。</translation>
    </message>
    <message>
      <location filename="../core/root/changemaker.cpp" />
      <source>System change %1 was made by another user.</source>
      <translation>系统更改 %1 是其他用户做的。</translation>
    </message>
    <message>
      <location filename="../core/root/changemaker.cpp" />
      <source>Undo system change %1 first.</source>
      <translation>请先撤销系统更改 %1。</translation>
    </message>
    <message>
      <location filename="../core/root/packagetool.cpp" />
      <source>Another program is still using the package manager (%1). Try again when it has finished.</source>
      <translation>另一个程序仍在使用软件包管理器（%1）。请等它结束后重试。</translation>
    </message>
    <message>
      <location filename="../core/root/packagetool.cpp" />
      <source>The change was refused, because packages conflict: %1</source>
      <translation>更改被拒绝，因为软件包存在冲突：%1</translation>
    </message>
    <message>
      <location filename="../core/root/packagetool.cpp" />
      <source>The change was refused, because a package is not signed with a key that this system trusts.</source>
      <translation>更改被拒绝，因为某个软件包未使用本系统信任的密钥签名。</translation>
    </message>
    <message>
      <location filename="../core/root/packagetool.cpp" />
      <source>The system's list of packages is out of date. Update the whole system, then try again.</source>
      <translation>系统的软件包列表已过时。请更新整个系统，然后重试。</translation>
    </message>
    <message>
      <location filename="../core/root/packagetool.cpp" />
      <source>The change was refused, because it would remove other packages: %1</source>
      <translation>更改被拒绝，因为它会移除其他软件包：%1</translation>
    </message>
    <message>
      <location filename="../core/routes/container/containerroute.cpp" />
      <source>Python environment</source>
      <translation>Python 环境</translation>
    </message>
    <message>
      <location filename="../core/routes/container/containerroute.cpp" />
      <source>The catalogue does not say where its Python is.</source>
      <translation>知识库未说明其 Python 的位置。</translation>
    </message>
    <message>
      <location filename="../core/routes/container/containerroute.cpp" />
      <source>It runs in a container. Its image is made by a third party, not by AMD.</source>
      <translation>它在容器中运行。其镜像由第三方制作，并非来自 AMD。</translation>
    </message>
    <message>
      <location filename="../core/routes/container/containerroute.cpp" />
      <source>The image comes from a third party, and neither AMD nor this assistant has checked it. Its programs can use your GPU and your network.</source>
      <translation>该镜像来自第三方，AMD 和本助手都未检查过它。其中的程序可以使用您的 GPU 和网络。</translation>
    </message>
    <message>
      <location filename="../core/routes/route.cpp" />
      <source>It is available only for x86-64 processors.</source>
      <translation>它仅适用于 x86-64 处理器。</translation>
    </message>
    <message>
      <location filename="../core/routes/route.cpp" />
      <source>It needs a container of its own, which cannot be started from inside this %1 container. Run the assistant on the host.</source>
      <translation>它需要自己的容器，而该容器无法从当前的 %1 容器内启动。请在宿主机上运行助手。</translation>
    </message>
    <message>
      <location filename="../core/routes/route.cpp" />
      <source>It needs Podman or Docker. Install one of them first.</source>
      <translation>它需要 Podman 或 Docker。请先安装其中之一。</translation>
    </message>
    <message>
      <location filename="../core/routes/source/readymade.cpp" />
      <source>%1 contains no ROCm to build on. AMD's packages are in /opt/rocm, and a distribution's in /usr.</source>
      <translation>%1 中没有可用于构建的 ROCm。AMD 的软件包位于 /opt/rocm，发行版的位于 /usr。</translation>
    </message>
    <message>
      <location filename="../core/routes/source/readymade.cpp" />
      <source>%1 contains ROCm %2, but these recipes are for ROCm %3.</source>
      <translation>%1 中是 ROCm %2，但这些配方适用于 ROCm %3。</translation>
    </message>
    <message>
      <location filename="../core/routes/source/readymade.cpp" />
      <source>The ROCm in %1 lacks its compiler. Install your distribution's hipcc package, and the development packages of ROCm's libraries.</source>
      <translation>%1 中的 ROCm 缺少编译器。请安装发行版的 hipcc 软件包以及 ROCm 各库的开发包。</translation>
    </message>
    <message>
      <location filename="../core/routes/source/readymade.cpp" />
      <source>These come from %1, which has to stay in place: %2.</source>
      <translation>以下内容来自 %1，它必须保留在原位：%2。</translation>
    </message>
    <message>
      <location filename="../core/routes/source/readymade.cpp" />
      <source>These are rebuilt, because the installed versions do not support the GPU: %1.</source>
      <translation>以下内容将重新构建，因为已安装的版本不支持此 GPU：%1。</translation>
    </message>
    <message>
      <location filename="../core/routes/source/sourcefit.cpp" />
      <source>This system is read-only, so the build tools go into the container.</source>
      <translation>本系统是只读的，因此构建工具将装入容器。</translation>
    </message>
    <message>
      <location filename="../core/routes/source/sourcefit.cpp" />
      <source>This system's GCC %1 is newer than any version known to build this ROCm.</source>
      <translation>本系统的 GCC %1 比所有已知能构建此 ROCm 的版本都新。</translation>
    </message>
    <message>
      <location filename="../core/routes/source/sourceimage.cpp" />
      <source>An image cannot be built on top of a ROCm installed on this machine.</source>
      <translation>镜像无法基于本机的 ROCm 构建。</translation>
    </message>
    <message>
      <location filename="../core/routes/source/sourceimage.cpp" />
      <source>The catalogue names no image to build it in.</source>
      <translation>知识库未指定用于构建它的镜像。</translation>
    </message>
    <message>
      <location filename="../core/routes/source/sourceplan.cpp" />
      <source>ROCm's build scripts cannot handle the path %1. Choose one with only letters, digits and . _ + - in it.</source>
      <translation>ROCm 的构建脚本无法处理路径 %1。请选择只含英文字母、数字和 . _ + - 的路径。</translation>
    </message>
    <message>
      <location filename="../core/routes/source/sourceplan.cpp" />
      <source>%1 was built for Python %2, which is no longer installed. Install that version and repair again, or install into that folder again to build for another version.</source>
      <translation>%1 是为 Python %2 构建的，而该版本已不存在。请安装该版本后再次修复，或重新安装到该文件夹以针对其他版本构建。</translation>
    </message>
    <message>
      <location filename="../core/routes/source/sourceroute.cpp" />
      <source>This build needs Python %1. Install it, for example with “uv python install %2”.</source>
      <translation>此构建需要 Python %1。请安装它，例如使用“uv python install %2”。</translation>
    </message>
    <message>
      <location filename="../core/routes/source/sourceroute.cpp" />
      <source>A build in a container cannot compile on other machines.</source>
      <translation>在容器中构建时，无法借助其他机器编译。</translation>
    </message>
    <message>
      <location filename="../core/routes/source/sourceroute.cpp" />
      <source>A build cannot be installed into the ROCm that it builds on.</source>
      <translation>构建不能安装到它所基于的 ROCm 中。</translation>
    </message>
    <message>
      <location filename="../core/routes/source/sourceroute.cpp" />
      <source>It builds on ROCm %1, which is not installed.</source>
      <translation>它基于 ROCm %1 构建，而该版本尚未安装。</translation>
    </message>
    <message>
      <location filename="../core/routes/source/sourceroute.cpp" />
      <source>A build in a container cannot use a ROCm installed on this machine.</source>
      <translation>容器中的构建无法使用本机安装的 ROCm。</translation>
    </message>
    <message>
      <location filename="../core/routes/source/sourceroute.cpp" />
      <source>It is compiled for %1 in a container, and runs there too.</source>
      <translation>它将在容器中针对 %1 编译，也在容器中运行。</translation>
    </message>
    <message>
      <location filename="../core/routes/source/sourceroute.cpp" />
      <source>It is compiled on this machine, for %1.</source>
      <translation>在本机上针对 %1 编译。</translation>
    </message>
    <message>
      <location filename="../core/routes/source/sourceroute.cpp" />
      <source>It uses the ROCm in %1, and compiles only what that lacks for %2.</source>
      <translation>它使用 %1 中的 ROCm，只编译其中缺少的、%2 所需的部分。</translation>
    </message>
    <message>
      <location filename="../core/routes/source/sourceroute.cpp" />
      <source>It needs no prebuilt ROCm package.</source>
      <translation>它不需要预编译的 ROCm 软件包。</translation>
    </message>
    <message>
      <location filename="../core/routes/source/sourceroute.cpp" />
      <source>Your processor and %1 of memory allow %2 jobs at once.</source>
      <translation>您的处理器和 %1 内存可同时运行 %2 个任务。</translation>
    </message>
    <message>
      <location filename="../core/routes/system/systemchanges.cpp" />
      <source>“%1” is not a use case that the assistant installs. %2</source>
      <translation>“%1”不是助手可安装的使用场景。%2</translation>
    </message>
    <message>
      <location filename="../core/routes/system/systemroute.cpp" />
      <source>No base image is known for %1.</source>
      <translation>没有适用于 %1 的已知基础镜像。</translation>
    </message>
    <message>
      <location filename="../core/routes/system/systemroute.cpp" />
      <source>This system is read-only, so individual packages cannot be installed.</source>
      <translation>本系统是只读的，无法单独安装软件包。</translation>
    </message>
    <message>
      <location filename="../core/routes/system/systemroute.cpp" />
      <source>%1 keeps it up to date, for all users.</source>
      <translation>%1 会为所有用户持续更新它。</translation>
    </message>
    <message>
      <location filename="../core/routes/wheels/pythonenvironment.cpp" />
      <source>These packages need Python %1. Install it, or install uv or conda, which can fetch it.</source>
      <translation>这些软件包需要 Python %1。请安装它，或安装能获取它的 uv 或 conda。</translation>
    </message>
    <message>
      <location filename="../core/routes/wheels/wheelplan.cpp" />
      <source>PyTorch and ROCm</source>
      <translation>PyTorch 和 ROCm</translation>
    </message>
    <message>
      <location filename="../core/routes/wheels/wheelplan.cpp" />
      <source>%1 of this release is already in the cache, and will not be downloaded again.</source>
      <translation>此版本已有 %1 在缓存中，不会再次下载。</translation>
    </message>
    <message>
      <location filename="../core/routes/wheels/wheelroute.cpp" />
      <source>%1 contains %2, not the versions that you asked for. Choose another folder.</source>
      <translation>%1 中是 %2，而不是您指定的版本。请选择其他文件夹。</translation>
    </message>
    <message>
      <location filename="../core/routes/wheels/wheelroute.cpp" />
      <source>Its ROCm comes only as part of PyTorch, which you did not select.</source>
      <translation>它的 ROCm 仅随 PyTorch 提供，而您没有选择 PyTorch。</translation>
    </message>
    <message>
      <location filename="../core/routes/wheels/wheelroute.cpp" />
      <source>It changes every night, and nobody tests it on every GPU.</source>
      <translation>它每晚都会变动，也没有人在所有 GPU 上测试。</translation>
    </message>
    <message>
      <location filename="../core/routes/wheels/wheelroute.cpp" />
      <source>It installs all of ROCm into one folder, with nothing to compile.</source>
      <translation>它将整个 ROCm 装入一个文件夹，无需编译。</translation>
    </message>
    <message>
      <location filename="../core/routes/wheels/wheelroute.cpp" />
      <source>It installs all of ROCm into one folder, and works with your Python %1.</source>
      <translation>它将整个 ROCm 装入一个文件夹，并可配合您的 Python %1 使用。</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>%1 of %2 packages done</source>
      <translation>已完成 %1 个软件包，共 %2 个</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>%1 has failed; the rest continues: %2</source>
      <translation>%1 失败，其余部分继续进行：%2</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Installing: %1</source>
      <translation>正在安装：%1</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Starting</source>
      <translation>正在启动</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Paused: %1</source>
      <translation>已暂停：%1</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Stopping</source>
      <translation>正在停止</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Downloaded, and ready to install or export</source>
      <translation>已下载，可以安装或导出</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Installed, without what was skipped</source>
      <translation>已安装，不含跳过的部分</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Installed, but without some optional parts</source>
      <translation>已安装，但缺少部分可选内容</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Failed: %1</source>
      <translation>失败：%1</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Could not start</source>
      <translation>无法启动</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Stopped: %1</source>
      <translation>已停止：%1</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Interrupted: %1</source>
      <translation>已中断：%1</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Paused</source>
      <translation>已暂停</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Not started</source>
      <translation>未开始</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Needs password</source>
      <translation>需要密码</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Downloading</source>
      <translation>正在下载</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Unpacking</source>
      <translation>正在解压</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Configuring</source>
      <translation>正在配置</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Building</source>
      <translation>正在构建</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Installing</source>
      <translation>正在安装</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Done</source>
      <translation>完成</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Blocked</source>
      <translation>受阻</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>for its turn</source>
      <translation>排队中</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>needs %1</source>
      <translation>需要 %1</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>already installed</source>
      <translation>此前已安装</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>from the cache</source>
      <translation>来自缓存</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>%1, %2/s</source>
      <translation>%1，%2/s</translation>
    </message>
    <message>
      <location filename="../core/secrets/maskedtext.cpp" />
      <source>Private data could not be masked, so nothing is shown or saved.</source>
      <translation>无法对隐私数据脱敏，因此不显示也不保存任何内容。</translation>
    </message>
    <message>
      <location filename="../core/setups/cleaning.cpp" />
      <source>Downloads (%1)</source>
      <translation>下载内容（%1）</translation>
    </message>
    <message>
      <location filename="../core/setups/cleaning.cpp" />
      <source>Packages and build folders that no setup uses (%1)</source>
      <translation>没有任何安装环境使用的软件包和构建文件夹（%1）</translation>
    </message>
    <message>
      <location filename="../core/setups/cleaning.cpp" />
      <source>The archives needed to repair, roll back and export %1 (%2). An imported package cannot be built again.</source>
      <translation>用于修复、回退和导出 %1 的归档（%2）。导入的软件包无法重新构建。</translation>
    </message>
    <message>
      <location filename="../core/setups/cleaning.cpp" />
      <source>The unfinished install into %1 (%2)</source>
      <translation>%1 中尚未完成的安装（%2）</translation>
    </message>
    <message>
      <location filename="../core/setups/cleaning.cpp" />
      <source>An install is running, and needs the cache.</source>
      <translation>有安装正在进行，需要使用缓存。</translation>
    </message>
    <message>
      <location filename="../core/setups/environmentundo.cpp" />
      <source>%1 could not be restored. Its earlier files are in %2.</source>
      <translation>无法还原 %1。其原有文件位于 %2。</translation>
    </message>
    <message>
      <location filename="../core/setups/environmentundo.cpp" />
      <source>%1 did not change any of your own environments, so there is nothing to undo. You can remove the setup instead.</source>
      <translation>%1 没有更改您的任何环境，因此无需撤销。可以直接移除它。</translation>
    </message>
    <message>
      <location filename="../core/setups/environmentundo.cpp" />
      <source>No change to %1 is on record.</source>
      <translation>没有对 %1 的更改记录。</translation>
    </message>
    <message>
      <location filename="../core/setups/environmentundo.cpp" />
      <source>An install into %1 is running. Cancel it first.</source>
      <translation>正在向 %1 安装。请先取消。</translation>
    </message>
    <message>
      <location filename="../core/setups/exporting.cpp" />
      <source>Only a finished build from source, or a setup of wheels, can be exported.</source>
      <translation>只能导出已完成的源代码构建或由 wheel 包组成的安装环境。</translation>
    </message>
    <message>
      <location filename="../core/setups/exporting.cpp" />
      <source>A build that was made in a container runs only with its image. Export it as a container instead.</source>
      <translation>在容器中完成的构建只能配合其镜像运行。请改为导出为容器。</translation>
    </message>
    <message>
      <location filename="../core/setups/exporting.cpp" />
      <source>The setup in %1 is damaged. Repair it first.</source>
      <translation>%1 中的安装环境已损坏。请先修复。</translation>
    </message>
    <message>
      <location filename="../core/setups/exporting.cpp" />
      <source>%1 relies on the packages in an environment of yours. Prepare a whole setup, and export that: %2</source>
      <translation>%1 依赖您自己环境中的软件包。请准备一个完整的安装环境并导出它：%2</translation>
    </message>
    <message>
      <location filename="../core/setups/exporting.cpp" />
      <source>The wheel of %1 is not in the cache, or is damaged. Download the setup again, and export that: %2</source>
      <translation>%1 的 wheel 包不在缓存中或已损坏。请重新下载该安装环境并导出它：%2</translation>
    </message>
    <message>
      <location filename="../core/setups/exporting.cpp" />
      <source>%1 exists already. Choose another name.</source>
      <translation>%1 已存在。请选择其他名称。</translation>
    </message>
    <message>
      <location filename="../core/setups/machinefixes.cpp" />
      <source>“%1” is not set in any start-up file, or is not a ROCm variable.</source>
      <translation>没有启动文件设置“%1”，或者它不是 ROCm 的变量。</translation>
    </message>
    <message>
      <location filename="../core/setups/removal.cpp" />
      <source>%1 is now a symbolic link, so it is not removed.</source>
      <translation>%1 已变为符号链接，因此不会移除。</translation>
    </message>
    <message>
      <location filename="../core/setups/setuplist.cpp" />
      <source>Ready</source>
      <translation>就绪</translation>
    </message>
    <message>
      <location filename="../core/setups/setuplist.cpp" />
      <source>Unfinished</source>
      <translation>未完成</translation>
    </message>
    <message>
      <location filename="../core/setups/setuplist.cpp" />
      <source>Damaged; repair it</source>
      <translation>已损坏；请修复</translation>
    </message>
    <message>
      <location filename="../core/setups/setuplist.cpp" />
      <source>Its PyTorch was replaced; repair it</source>
      <translation>其 PyTorch 已被替换；请修复</translation>
    </message>
    <message>
      <location filename="../core/setups/setuplist.cpp" />
      <source>Its folder is missing</source>
      <translation>其文件夹已丢失</translation>
    </message>
    <message>
      <location filename="../core/setups/setuplist.cpp" />
      <source>There is no current setup. Install one, or name one.</source>
      <translation>没有当前安装环境。请安装或指定一个。</translation>
    </message>
    <message>
      <location filename="../core/setups/setuplist.cpp" />
      <source>“%1” does not match exactly one setup. %2</source>
      <translation>“%1”无法唯一确定一个安装环境。%2</translation>
    </message>
    <message>
      <location filename="../core/setups/setuplist.cpp" />
      <source>There is no earlier setup to go back to.</source>
      <translation>没有更早的安装环境可返回。</translation>
    </message>
    <message>
      <location filename="../core/setups/setupstatus.cpp" />
      <source>Checked %1 days ago.</source>
      <translation>%1 天前检查过。</translation>
    </message>
    <message>
      <location filename="../core/setups/setupstatus.cpp" />
      <source>Checked yesterday.</source>
      <translation>昨天检查过。</translation>
    </message>
    <message>
      <location filename="../core/setups/setupstatus.cpp" />
      <source>Checked today.</source>
      <translation>今天检查过。</translation>
    </message>
    <message>
      <location filename="../core/setups/setupstatus.cpp" />
      <source>Not applied: your environment %1 is as it was</source>
      <translation>未应用：您的环境 %1 保持原样</translation>
    </message>
    <message>
      <location filename="../core/setups/setupstatus.cpp" />
      <source>It was made for a different GPU, not your %1</source>
      <translation>它是为其他 GPU 创建的，而不是您的 %1</translation>
    </message>
    <message>
      <location filename="../core/setups/setupstatus.cpp" />
      <source>Installed, but not yet checked</source>
      <translation>已安装，但尚未检查</translation>
    </message>
    <message>
      <location filename="../core/setups/setupstatus.cpp" />
      <source>Changed since then: %1.</source>
      <translation>此后的变化：%1。</translation>
    </message>
    <message>
      <location filename="../core/setups/setupstatus.cpp" />
      <source>The last check failed, and the setup has changed since</source>
      <translation>上次检查未通过，此后安装环境有过变化</translation>
    </message>
    <message>
      <location filename="../core/setups/setupstatus.cpp" />
      <source>It worked, but something has changed since</source>
      <translation>之前运行正常，但此后有了变化</translation>
    </message>
    <message>
      <location filename="../core/setups/startupedits.cpp" />
      <source>%1 is write-protected, or belongs to another user. If a tool generates this file, make the change in that tool.</source>
      <translation>%1 受写保护，或属于其他用户。如果它是由某个工具生成的，请在该工具中修改。</translation>
    </message>
    <message>
      <location filename="../core/setups/startupedits.cpp" />
      <source>Line %1 of %2 is not a simple assignment to %3, so you have to edit it yourself.</source>
      <translation>%2 的第 %1 行并非只是简单地设置 %3，因此需要您自行编辑。</translation>
    </message>
    <message>
      <location filename="../core/setups/startupedits.cpp" />
      <source>There is no system change %1 to undo.</source>
      <translation>没有可撤销的系统更改 %1。</translation>
    </message>
    <message>
      <location filename="../core/setups/startupedits.cpp" />
      <source>That line of %1 has been edited since, so the file was not changed. The original is in %2.</source>
      <translation>%1 的该行此后被编辑过，因此文件保持不变。原来的内容保存在 %2 中。</translation>
    </message>
    <message>
      <location filename="../core/setups/startupedits.cpp" />
      <source>Comment out %1 in %2, line %3</source>
      <translation>注释掉 %2 第 %3 行的 %1</translation>
    </message>
    <message>
      <location filename="../core/setups/terminal.cpp" />
      <source>No terminal program was found. Set the TERMINAL environment variable to the one you use.</source>
      <translation>未找到终端程序。请在环境变量 TERMINAL 中指定您使用的终端。</translation>
    </message>
    <message>
      <location filename="../core/setups/torchguard.cpp" />
      <source>A non-ROCm PyTorch was installed into %1. It was moved to %2, and the project uses the setup's PyTorch again.</source>
      <translation>%1 中装入了非 ROCm 版的 PyTorch。它现已移至 %2，项目重新使用安装环境中的版本。</translation>
    </message>
    <message>
      <location filename="../core/setups/torchguard.cpp" />
      <source>PyTorch in %1 was replaced by %2, which is not a ROCm build. The original is being restored from the cache, and the replacement is moved to the backups.</source>
      <translation>%1 中的 PyTorch 被替换成了非 ROCm 版的 %2。正在从缓存恢复，被换下的版本将移入备份。</translation>
    </message>
    <message>
      <location filename="../core/setups/torchguard.cpp" />
      <source>PyTorch in %1 was replaced by %2. Repair the setup to restore it.</source>
      <translation>%1 中的 PyTorch 被替换成了 %2。修复安装环境即可恢复。</translation>
    </message>
    <message>
      <location filename="../core/store/installedapplication.cpp" />
      <source>%1 has no earlier version to go back to.</source>
      <translation>%1 没有可回退的早期版本。</translation>
    </message>
    <message>
      <location filename="../core/store/packagecache.cpp" />
      <source>The archive of %1 %2 is damaged or no longer in the cache.</source>
      <translation>%1 %2 的归档已损坏或已不在缓存中。</translation>
    </message>
    <message>
      <location filename="../core/store/packagehistory.cpp" />
      <source>Removed %1</source>
      <translation>已移除 %1</translation>
    </message>
    <message>
      <location filename="../core/store/packagehistory.cpp" />
      <source>Installed %1 %2</source>
      <translation>已安装 %1 %2</translation>
    </message>
    <message>
      <location filename="../core/store/packagehistory.cpp" />
      <source>%1.  %2  %3, and finished</source>
      <translation>%1.  %2  %3，安装完成</translation>
    </message>
    <message>
      <location filename="../core/store/packagehistory.cpp" />
      <source>%1.  %2  %3</source>
      <translation>%1.  %2  %3</translation>
    </message>
    <message>
      <location filename="../core/store/prefixmerge.cpp" />
      <source>%1 would overwrite %2, which you wrote or edited. Move that file and retry, or repair the setup: a repair asks first, and keeps a copy.</source>
      <translation>%1 将覆盖您创建或编辑过的 %2。请将其移走后重试，或修复安装环境：修复会先询问并保留副本。</translation>
    </message>
    <message>
      <location filename="../core/store/runningapplication.cpp" />
      <source>%1 cannot be ended. It may be stuck in the GPU's driver.</source>
      <translation>无法结束 %1。它可能卡在 GPU 驱动中。</translation>
    </message>
    <message>
      <location filename="../core/store/setup.cpp" />
      <source>Your own packages</source>
      <translation>您自己的软件包</translation>
    </message>
    <message>
      <location filename="../core/store/setup.cpp" />
      <source>%1 without ROCm</source>
      <translation>%1（不含 ROCm）</translation>
    </message>
    <message>
      <location filename="../core/store/setup.cpp" />
      <source>ROCm %1 without PyTorch</source>
      <translation>ROCm %1，不含 PyTorch</translation>
    </message>
    <message>
      <location filename="../core/store/setup.cpp" />
      <source>ROCm %1 with its current PyTorch</source>
      <translation>ROCm %1 及其当前的 PyTorch</translation>
    </message>
    <message>
      <location filename="../core/store/setup.cpp" />
      <source>ROCm %1 with PyTorch %2</source>
      <translation>ROCm %1 及 PyTorch %2</translation>
    </message>
    <message>
      <location filename="../core/store/setup.cpp" />
      <source>The setup in %1 was made for %2, and works only there.</source>
      <translation>%1 中的安装环境是为 %2 创建的，只能在那里使用。</translation>
    </message>
    <message>
      <location filename="../core/store/setuppython.cpp" />
      <source>Your environment %1 has lost its Python %2. Bring that back or make the environment again, and then repair the setup.</source>
      <translation>您的环境 %1 所用的 Python %2 已不存在。请恢复它或重新创建环境，然后修复安装环境。</translation>
    </message>
    <message>
      <location filename="../core/store/setuppython.cpp" />
      <source>The setup in %1 has lost its Python %2. Repair it first.</source>
      <translation>%1 中的安装环境所用的 Python %2 已不存在。请先修复。</translation>
    </message>
    <message>
      <location filename="../core/store/setupregistry.cpp" />
      <source>%1 The setups themselves are unharmed: “rocm-assistant setups switch FOLDER” starts a new list.</source>
      <translation>%1安装环境本身未受损：“rocm-assistant setups switch 文件夹”会新建列表。</translation>
    </message>
    <message>
      <location filename="../core/system/systemtask.cpp" />
      <source>Permission to change the system was not given.</source>
      <translation>未获得更改系统的权限。</translation>
    </message>
    <message>
      <location filename="../core/system/systemtask.cpp" />
      <source>The root helper ended unexpectedly.</source>
      <translation>root 辅助程序意外退出。</translation>
    </message>
    <message>
      <location filename="../core/system/validation.cpp" />
      <source>“%1” is not among the system changes that the assistant may make.</source>
      <translation>“%1”不在助手可进行的系统更改之列。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>{name} cannot load its {backend} back end, and would run on the CPU.</source>
      <translation>{name} 无法加载 {backend} 后端，将会在 CPU 上计算。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>A library that it needs is missing. Repair the setup, or choose another back end.</source>
      <translation>缺少所需的库。请修复安装环境，或选择其他后端。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>An environment variable hides the GPU from {name}, which would run on the CPU.</source>
      <translation>某个环境变量使 {name} 看不到 GPU，它将在 CPU 上计算。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Unset the variable, and try again.</source>
      <translation>请取消设置该变量后重试。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>{name} finds no GPU through {backend}, and would run on the CPU.</source>
      <translation>{name} 通过 {backend} 找不到 GPU，将会在 CPU 上计算。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Verify the setup to learn why, or choose another back end.</source>
      <translation>请验证安装环境以查明原因，或选择其他后端。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>{name} finds no AMD GPU through Vulkan, and would run on the CPU.</source>
      <translation>{name} 通过 Vulkan 找不到 AMD GPU，将会在 CPU 上计算。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Install your distribution's Mesa Vulkan driver, and make sure that your account has permission to use the GPU.</source>
      <translation>请安装发行版的 Mesa Vulkan 驱动，并确认您的账户有权使用 GPU。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>The {backend} back end of {name} has no code for {target}.</source>
      <translation>{name} 的 {backend} 后端没有 {target} 的代码。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Choose the Vulkan back end.</source>
      <translation>请选择 Vulkan 后端。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>{name} is set to run on the CPU.</source>
      <translation>{name} 被设置为在 CPU 上计算。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>In its options, choose the GPU and remove any argument that selects the CPU.</source>
      <translation>请在其选项中选择 GPU，并去掉要求使用 CPU 的参数。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>{name} cannot read audio files without the program ffmpeg.</source>
      <translation>没有 ffmpeg 程序，{name} 无法读取音频文件。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Install your distribution's ffmpeg package.</source>
      <translation>请安装发行版的 ffmpeg 软件包。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Ollama is not responding at {address}.</source>
      <translation>Ollama 在 {address} 没有响应。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Start its service, or run “ollama serve”, and check again.</source>
      <translation>请启动其服务或运行“ollama serve”，然后重新检查。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Ollama runs on the CPU, because this machine has no AMD GPU.</source>
      <translation>Ollama 在 CPU 上计算，因为本机没有 AMD GPU。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>In a container or a virtual machine, pass the GPU through from the host.</source>
      <translation>在容器或虚拟机中，请从宿主机直通 GPU。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Ollama runs on the CPU, because its service does not have permission to use {gpu}.</source>
      <translation>Ollama 在 CPU 上计算，因为其服务无权使用 {gpu}。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Add the service's account to the group {group}, and restart the service.</source>
      <translation>请把该服务的账户加入 {group} 组，然后重启服务。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Ollama runs on the CPU, because an environment variable hides {gpu} from it.</source>
      <translation>Ollama 在 CPU 上计算，因为某个环境变量使它看不到 {gpu}。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Take that variable out of its settings, or start it with {setting}.</source>
      <translation>请从其设置中去掉该变量，或用 {setting} 启动它。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Ollama runs on the CPU, because it skips integrated GPUs such as {gpu}.</source>
      <translation>Ollama 在 CPU 上计算，因为它会跳过 {gpu} 这样的集成显卡。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Start it with {setting}. A service does not see the variables of your terminal.</source>
      <translation>请用 {setting} 启动它。服务看不到您终端里的变量。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Ollama runs on the CPU, because its ROCm has no code for {gpu}.</source>
      <translation>Ollama 在 CPU 上计算，因为它的 ROCm 没有 {gpu} 的代码。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Start it with {setting}, so that it uses Vulkan. A service does not see the variables of your terminal.</source>
      <translation>请用 {setting} 启动它，使其使用 Vulkan。服务看不到您终端里的变量。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Ollama runs on the CPU: its ROCm has no code for {gpu}, and it is not using Vulkan.</source>
      <translation>Ollama 在 CPU 上计算：它的 ROCm 没有 {gpu} 的代码，也没有改用 Vulkan。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Install your distribution's Mesa Vulkan driver, and a version of Ollama that supports Vulkan.</source>
      <translation>请安装发行版的 Mesa Vulkan 驱动，以及支持 Vulkan 的 Ollama。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Ollama runs on the CPU, because it was installed without its ROCm libraries.</source>
      <translation>Ollama 在 CPU 上计算，因为安装时没有带上 ROCm 库。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Unpack Ollama's official ROCm archive over the install, or install your distribution's ollama-rocm package. Ollama does not use the ROCm in your setups.</source>
      <translation>请把 Ollama 官方的 ROCm 压缩包解压到其安装位置，或安装发行版的 ollama-rocm 软件包。Ollama 不使用您的安装环境中的 ROCm。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Ollama runs on the CPU, not on {gpu}.</source>
      <translation>Ollama 在 CPU 上计算，而不是在 {gpu} 上。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>To find out why, open Ollama's log in “Explain a log”.</source>
      <translation>要查明原因，请在“分析日志”中打开 Ollama 的日志。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>The setup in {path} is unfinished.</source>
      <translation>{path} 中的安装环境尚未完成。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Its install is still running, was stopped, or failed. A repair continues from where it stopped.</source>
      <translation>其安装仍在进行、已停止或已失败。修复会从中断处继续。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>The setup in {path} is damaged.</source>
      <translation>{path} 中的安装环境已损坏。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Repair the setup to restore its files.</source>
      <translation>请修复安装环境以还原其文件。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Copies from a memory-mapped file to {gpu} stall, so a model can take minutes to load. Results are still correct.</source>
      <translation>从映射文件向 {gpu} 复制数据时会停滞，因此加载模型可能需要几分钟。计算结果是正确的。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>This is a known fault of some kernels, and yours is {kernel}. Update it: Linux 7.1.1, 7.0.13 and Ubuntu's 7.0.0-30 have the fix. Until then, load models without mmap: --disable-mmap in ComfyUI, --no-mmap in llama.cpp.</source>
      <translation>这是某些内核的已知缺陷，您的内核是 {kernel}。请更新内核：Linux 7.1.1、7.0.13 和 Ubuntu 的 7.0.0-30 已修复此问题。在此之前，加载模型时请不要使用 mmap：ComfyUI 用 --disable-mmap，llama.cpp 用 --no-mmap。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>The container image of the setup in {path} is missing, or {engine} is no longer installed.</source>
      <translation>{path} 中安装环境的容器镜像已丢失，或 {engine} 已被卸载。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>A repair fetches the same image again. Your files are kept.</source>
      <translation>修复时会重新获取同一镜像。您的文件会保留。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>The checks could not be run in the setup's container.</source>
      <translation>无法在安装环境的容器中运行检查。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Check whether {engine} can start the container.</source>
      <translation>请确认 {engine} 能否启动该容器。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Files of the setup in {path} were changed after it was made.</source>
      <translation>{path} 中安装环境的文件在创建后被修改过。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>If you changed them, for example with pip, the later checks show whether the setup still works. A repair restores the files.</source>
      <translation>如果是您修改的（例如通过 pip），后续检查会表明它是否仍然可用。修复会还原这些文件。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>This environment's Python, {python}, does not run.</source>
      <translation>此环境的 Python（{python}）无法运行。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Most often the Python that it was made from was removed, or replaced by an upgrade. Install that Python again, or make a new environment.</source>
      <translation>通常是创建它所用的 Python 被移除，或在升级时被替换。请重新安装该 Python，或新建一个环境。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>This environment's packages were installed for Python {earlier}, but its Python is now {version} and cannot import them.</source>
      <translation>此环境的软件包是为 Python {earlier} 安装的，但它的 Python 现在是 {version}，无法导入这些软件包。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>A system upgrade can cause this. Make a new environment and install the packages again, or let the assistant make a new setup.</source>
      <translation>系统升级会导致这种情况。请新建环境并重新安装软件包，或让助手新建一个安装环境。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>{python} does not look in this environment's folder of packages.</source>
      <translation>{python} 不会在此环境的软件包文件夹中查找。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Its pyvenv.cfg is missing, or PYTHONHOME is set. Unset that variable, or make a new environment.</source>
      <translation>其 pyvenv.cfg 已丢失，或设置了 PYTHONHOME。请取消设置该变量，或新建一个环境。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>PyTorch is recorded as installed, but {python} cannot find its files.</source>
      <translation>记录显示 PyTorch 已安装，但 {python} 找不到它的文件。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>They were deleted, or the folder of an editable install was moved. Repair the setup, or install PyTorch again.</source>
      <translation>文件已被删除，或可编辑安装的文件夹被移动了。请修复安装环境，或重新安装 PyTorch。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Your start-up files set variables that these checks ran without.</source>
      <translation>您的启动文件设置了一些变量，但本次检查运行时并未设置它们。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Programs started from a new terminal get these variables, and may behave differently. To check with them set, run the command below in a new terminal.</source>
      <translation>从新终端启动的程序会获得这些变量，行为可能不同。要在设置了这些变量的情况下检查，请在新终端中运行下面的命令。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>This setup replaces or unsets some variables that your start-up files set.</source>
      <translation>此安装环境会替换或取消您的启动文件所设置的一些变量。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>They have no effect once its activation script is sourced. Programs that run without it still get them.</source>
      <translation>加载其激活脚本后，这些变量不再生效。未经激活而运行的程序仍会获得它们。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>There is no ROCm runtime in {path}.</source>
      <translation>{path} 中没有 ROCm 运行时。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Set up ROCm first, or name the folder or Python environment that holds it.</source>
      <translation>请先安装 ROCm，或指定它所在的文件夹或 Python 环境。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>The ROCm runtime {path} cannot be loaded.</source>
      <translation>无法加载 ROCm 运行时 {path}。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>The install is damaged, or a library that it needs is missing. Repair or reinstall it.</source>
      <translation>安装已损坏，或缺少所需的库。请修复或重新安装。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>The ROCm runtime does not start, and the cause is not known.</source>
      <translation>ROCm 运行时无法启动，原因不明。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>The runtime's error message is the best clue; include it when you ask for help.</source>
      <translation>运行时的错误消息是最好的线索；求助时请附上。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>This ROCm does not list {gpus}.</source>
      <translation>此 ROCm 未列出 {gpus}。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>It skips chips that it does not know. Use the ROCm that the assistant recommends for this GPU.</source>
      <translation>它会跳过无法识别的芯片。请使用助手为此 GPU 推荐的 ROCm。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>{name} never finished on {gpu}.</source>
      <translation>{name} 在 {gpu} 上一直未能完成。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Restart the machine. The usual cause is a wrong HSA_OVERRIDE_GFX_VERSION or old firmware. If no kernel log lines are shown here, there were none or your account cannot read them; use the command below.</source>
      <translation>请重启机器。常见原因是 HSA_OVERRIDE_GFX_VERSION 有误或固件过旧。如果此处未显示内核日志行，说明内核没有记录或您的账户无权读取；可用下面的命令读取。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>{name} never finished on {gpu}, and cannot be ended.</source>
      <translation>{name} 在 {gpu} 上一直未能完成，且无法结束。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>It is stuck in the driver. Save your work and restart the machine before you use the GPU again.</source>
      <translation>它卡在了驱动中。再次使用 GPU 前，请保存手头的工作并重启机器。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>{name} ran out of time before it reached the GPU.</source>
      <translation>{name} 尚未用到 GPU 就已超时。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>The machine may be busy, or its disk slow. Check again, or allow more time with --timeout.</source>
      <translation>机器可能正忙，或磁盘较慢。请再次检查，或用 --timeout 放宽时限。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>{name} accessed invalid memory on {gpu}.</source>
      <translation>{name} 在 {gpu} 上访问了无效的内存。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Remove any HSA_OVERRIDE_GFX_VERSION, and update the kernel and linux-firmware.</source>
      <translation>请移除所有 HSA_OVERRIDE_GFX_VERSION 设置，并更新内核和 linux-firmware。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>{gpu} rejected the test program's instructions.</source>
      <translation>{gpu} 拒绝执行测试程序的指令。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>The code was for another chip. Remove any HSA_OVERRIDE_GFX_VERSION.</source>
      <translation>该代码是为其他芯片生成的。请移除所有 HSA_OVERRIDE_GFX_VERSION 设置。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>{gpu} had no memory or queue left for a tiny test.</source>
      <translation>{gpu} 已没有内存或队列来运行一个很小的测试。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Close the programs that use the GPU; the monitor shows how much memory is taken.</source>
      <translation>请关闭使用 GPU 的程序；监视器可显示内存占用情况。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>{name} gave wrong results on {gpu}.</source>
      <translation>{name} 在 {gpu} 上算出了错误的结果。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Do not trust its results. Remove any HSA_OVERRIDE_GFX_VERSION and any overclocking, including mining firmware, and check again.</source>
      <translation>请勿信任其结果。请移除 HSA_OVERRIDE_GFX_VERSION，取消所有超频（包括挖矿固件），然后再次检查。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>{name} reported success on {gpu}, but wrote no result.</source>
      <translation>{name} 报告在 {gpu} 上运行成功，但未写入结果。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Do not trust its results. Remove any HSA_OVERRIDE_GFX_VERSION, and check again.</source>
      <translation>请勿信任其结果。请移除所有 HSA_OVERRIDE_GFX_VERSION 设置，然后再次检查。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>{library} uses {feature} instructions, which this processor lacks.</source>
      <translation>{library} 使用了此处理器不支持的 {feature} 指令。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Use a ROCm that is built for this processor; the assistant can build one from source. In a virtual machine, pass the host's processor type through instead.</source>
      <translation>请使用为此处理器构建的 ROCm；助手可以从源代码构建。在虚拟机中，请改为直通宿主机的处理器类型。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>{library} uses an instruction that this processor lacks.</source>
      <translation>{library} 使用了此处理器不支持的指令。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>It was built for a newer processor. Use a ROCm that is built for this one; the assistant can build one from source.</source>
      <translation>它是为较新的处理器构建的。请使用为此处理器构建的 ROCm；助手可以从源代码构建。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>{name} crashed in {library}: {signal}.</source>
      <translation>{name} 在 {library} 中崩溃：{signal}。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Libraries of different releases in one process are the usual cause. Look for another ROCm in LD_LIBRARY_PATH, and repair or reinstall this one. Name the library when you ask for help.</source>
      <translation>常见原因是同一进程中混用了不同版本的库。请查看 LD_LIBRARY_PATH 中是否有另一个 ROCm，并修复或重新安装当前这个。求助时请说明是哪个库。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>{name} was ended by a signal: {signal}.</source>
      <translation>{name} 被信号终止：{signal}。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>If you did not end it, the machine may have run out of memory; the kernel log would say so.</source>
      <translation>如果不是您结束的，可能是机器内存不足；内核日志中会有记录。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>{name} cannot be loaded.</source>
      <translation>无法加载 {name}。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>The install is damaged, or something that it needs is missing. Repair or reinstall it.</source>
      <translation>安装已损坏，或缺少所需的内容。请修复或重新安装。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>{name} failed, and the cause is not known.</source>
      <translation>{name} 失败，原因不明。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>The last lines of its output are the best clue; include them when you ask for help.</source>
      <translation>它最后几行输出是最好的线索；求助时请附上。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>{name} {version} is not a ROCm build, so it cannot use an AMD GPU.</source>
      <translation>{name} {version} 不是 ROCm 构建版，因此无法使用 AMD GPU。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Another package probably replaced it. Repair the setup, or install a build that was made for ROCm.</source>
      <translation>它很可能被其他软件包替换了。请修复安装环境，或安装面向 ROCm 的构建版。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>{name} sees no GPU.</source>
      <translation>{name} 未识别到 GPU。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Fix any problems that the earlier checks found. If they passed, the ROCm bundled with this package does not support the GPU.</source>
      <translation>请解决前面的检查发现的问题。如果它们都已通过，说明此软件包自带的 ROCm 不支持此 GPU。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>ROCm's OpenCL does not offer {gpu}.</source>
      <translation>ROCm 的 OpenCL 未列出 {gpu}。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>In ROCm 6.4, OpenCL rejects every GPU older than Vega, and reinstalling cannot change that; HIP is not affected. Older releases may need ROC_ENABLE_PRE_VEGA=1. Mesa's Rusticl is another OpenCL for these GPUs.</source>
      <translation>在 ROCm 6.4 中，OpenCL 不支持 Vega 之前的所有 GPU，重新安装也无法改变；HIP 不受影响。较旧的版本可能需要 ROC_ENABLE_PRE_VEGA=1。Mesa 为这些 GPU 提供了另一个 OpenCL 实现 Rusticl。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>OpenCL does not offer {gpu}.</source>
      <translation>OpenCL 未列出 {gpu}。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>A file in /etc/OpenCL/vendors must name AMD's libamdocl64.so. Reinstall ROCm's OpenCL package, which writes it.</source>
      <translation>/etc/OpenCL/vendors 中必须有文件指向 AMD 的 libamdocl64.so。请重新安装 ROCm 的 OpenCL 软件包，它会写入该文件。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>This PyTorch was built without MAGMA.</source>
      <translation>此 PyTorch 构建时未包含 MAGMA。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>AMD's own packages also lack it, and the linear algebra that was checked is correct. Some torch.linalg functions, such as cholesky in PyTorch 2.6, do not run on the GPU; move their inputs to the CPU.</source>
      <translation>AMD 自己的软件包也是如此，且已检查的线性代数结果正确。torch.linalg 的一些函数（如 PyTorch 2.6 中的 cholesky）无法在 GPU 上运行；请将其输入移到 CPU。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>There is no code for {gpu} ({target}) in {libraries}.</source>
      <translation>{libraries} 中没有适用于 {gpu}（{target}）的代码。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>There is no code for a compatible GPU either. Use packages or a build made for {target}; the assistant recommends one.</source>
      <translation>也没有适用于兼容 GPU 的代码。请使用面向 {target} 的软件包或构建；助手会给出推荐。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>There is code for {posed}, which has the same instruction set. Make the GPU identify as that chip, or use packages made for {target}.</source>
      <translation>其中有适用于 {posed} 的代码，两者指令集相同。请让 GPU 伪装成它，或使用面向 {target} 的软件包。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>There is code for {posed}, and a start-up file makes the GPU identify as that chip. The assistant was started without that setting, as is any program started from a desktop launcher. Check again from a new terminal.</source>
      <translation>有适用于 {posed} 的代码，且某个启动文件让 GPU 伪装成该型号，但助手启动时没有这项设置。通过桌面启动器启动的程序都是如此。请在新终端中重新检查。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>There is no code for the integrated GPU ({target}) in {libraries}.</source>
      <translation>{libraries} 中没有适用于集成显卡（{target}）的代码。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Make only {card} visible to programs. Setting HSA_OVERRIDE_GFX_VERSION for the integrated GPU would affect the card too.</source>
      <translation>请只让程序看到 {card}。为集成显卡设置 HSA_OVERRIDE_GFX_VERSION 也会影响独立显卡。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>{variable} makes {gpu} identify as {target}, for which there is no code in {libraries}.</source>
      <translation>{variable} 使 {gpu} 伪装成 {target}，但 {libraries} 中没有适用于后者的代码。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>There is code for the actual chip, {real}. Remove the variable from your shell's start-up files.</source>
      <translation>其中有适用于实际芯片 {real} 的代码。请从 shell 启动文件中移除该变量。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>These packages keep the code for each GPU in a package of its own. Install them again with the extra “device-{target}”, or let the assistant make a setup.</source>
      <translation>这些软件包把每种 GPU 的代码放在单独的软件包中。请带上可选依赖“device-{target}”重新安装，或让助手创建安装环境。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>There is no code for {target} in {libraries}, but there is for {posed}.</source>
      <translation>{libraries} 中没有适用于 {target} 的代码，但有适用于 {posed} 的。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>This distribution's HIP loads that code automatically, and it has the same instruction set. The later checks show whether it works.</source>
      <translation>此发行版的 HIP 会自动加载后者，两者指令集相同。后续检查将表明是否可用。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>There is no prebuilt code for {target} in {libraries}.</source>
      <translation>{libraries} 中没有适用于 {target} 的预编译代码。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>This affects only programs that need these libraries. MIOpen and rocFFT compile missing code when needed, PyTorch can run without hipBLASLt, and RCCL is only for multiple GPUs.</source>
      <translation>这只影响需要这些库的程序。MIOpen 和 rocFFT 会按需编译缺少的代码，PyTorch 可以不用 hipBLASLt，而 RCCL 仅用于多 GPU。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>The assistant cannot tell whether there is code for {target} in {libraries}.</source>
      <translation>无法确定 {libraries} 中是否有适用于 {target} 的代码。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>The format is one that the assistant cannot read, or the file is damaged. The later checks show whether it works.</source>
      <translation>助手无法读取这种格式，或文件已损坏。后续检查将表明是否可用。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>This install has nothing to measure the speed with.</source>
      <translation>此安装中没有可用于测速的组件。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>The speed test needs HIP with hipRTC, AMD's OpenCL, or a ROCm build of PyTorch.</source>
      <translation>速度测试需要带 hipRTC 的 HIP、AMD 的 OpenCL 或 PyTorch 的 ROCm 构建版。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Triton needs a C compiler and Python's headers, which this system lacks.</source>
      <translation>Triton 需要 C 编译器和 Python 头文件，而此系统缺少它们。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>PyTorch works without them, apart from torch.compile. Install them, and then repair the setup.</source>
      <translation>除 torch.compile 外，PyTorch 没有它们也能工作。请安装它们，然后修复安装环境。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/components.toml" />
      <source>torchvision</source>
      <translation>torchvision</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/components.toml" />
      <source>torchaudio</source>
      <translation>torchaudio</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/components.toml" />
      <source>Triton</source>
      <translation>Triton</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/components.toml" />
      <source>HIP development files</source>
      <translation>HIP 开发文件</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/components.toml" />
      <source>OpenCL</source>
      <translation>OpenCL</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/components.toml" />
      <source>ONNX Runtime</source>
      <translation>ONNX Runtime</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/components.toml" />
      <source>MIGraphX</source>
      <translation>MIGraphX</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/components.toml" />
      <source>TensorFlow</source>
      <translation>TensorFlow</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/components.toml" />
      <source>JAX</source>
      <translation>JAX</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/components.toml" />
      <source>DeepSpeed</source>
      <translation>DeepSpeed</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/components.toml" />
      <source>Torch-MIGraphX</source>
      <translation>Torch-MIGraphX</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/components.toml" />
      <source>ROCgdb</source>
      <translation>ROCgdb</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/components.toml" />
      <source>Bandwidth test</source>
      <translation>带宽测试</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/components.toml" />
      <source>MAGMA (more linear algebra)</source>
      <translation>MAGMA（更多线性代数功能）</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/components.toml" />
      <source>AOTriton (fused attention)</source>
      <translation>AOTriton（融合注意力）</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/components.toml" />
      <source>RCCL (several GPUs)</source>
      <translation>RCCL（多 GPU）</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/components.toml" />
      <source>The system's LLVM 19</source>
      <translation>系统自带的 LLVM 19</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>ROCm runs only on AMD graphics cards and APUs. You can still prepare a setup for another machine by choosing its card.</source>
      <translation>ROCm 只能在 AMD 显卡和 APU 上运行。您仍可选择其他机器的显卡，为那台机器准备安装环境。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The graphics in this machine are from {vendor}, not AMD.</source>
      <translation>本机的显卡来自 {vendor}，而非 AMD。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>ROCm runs only on AMD graphics cards and APUs; use the PyTorch build for {vendor} here. You can still prepare a setup for another machine by choosing its card.</source>
      <translation>ROCm 只能在 AMD 显卡和 APU 上运行；在本机请使用面向 {vendor} 的 PyTorch 构建版。您仍可选择其他机器的显卡，为那台机器准备安装环境。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>This is WSL, where Windows owns the GPU and Linux cannot see which one it is.</source>
      <translation>当前是 WSL，GPU 由 Windows 管理，Linux 无法得知其型号。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Choose your card by name. Install AMD's current Windows driver, and use ROCm 10.1 or newer, which needs nothing else inside WSL. Do not install amdgpu-dkms. AMD lists only some Radeon 7000 and 9000 cards and Ryzen AI processors for WSL, and the monitor cannot work here.</source>
      <translation>请按名称选择显卡。安装 AMD 最新的 Windows 驱动，并使用 ROCm 10.1 或更新版本，它在 WSL 内无需其他组件。不要安装 amdgpu-dkms。AMD 仅列出部分 Radeon 7000、9000 系列显卡和 Ryzen AI 处理器支持 WSL，且监视器在此无法工作。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>WSL has no access to a GPU.</source>
      <translation>WSL 无法访问任何 GPU。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Use WSL 2, install AMD's current Windows driver, then run “wsl --shutdown” in Windows and start again.</source>
      <translation>请使用 WSL 2，安装 AMD 最新的 Windows 驱动，然后在 Windows 中运行“wsl --shutdown”并重新启动。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>No driver is loaded for {gpu}.</source>
      <translation>没有为 {gpu} 加载驱动。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Load the kernel's amdgpu driver. If that fails, install your distribution's AMD firmware and extra kernel modules; the kernel log names what is missing.</source>
      <translation>请加载内核的 amdgpu 驱动。如果失败，请安装发行版提供的 AMD 固件和额外内核模块；内核日志会指出缺少什么。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The kernel is probably older than the chip, so update the kernel.</source>
      <translation>内核很可能比芯片旧，请更新内核。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The amdgpu driver is loaded, but has not initialised {gpu}.</source>
      <translation>amdgpu 驱动已加载，但未初始化 {gpu}。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The kernel log says why. Missing firmware is the usual cause: install your distribution's AMD firmware, then restart.</source>
      <translation>内核日志会说明原因。通常是缺少固件：请安装发行版的 AMD 固件，然后重启。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The machine's firmware did not assign addresses to the memory of {gpu}, so no driver can use it.</source>
      <translation>本机固件没有为 {gpu} 的显存分配地址，因此任何驱动都无法运行它。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>In the firmware setup (BIOS), turn on Above 4G Decoding and Resizable BAR, then restart.</source>
      <translation>请在固件设置（BIOS）中开启 Above 4G Decoding 和 Resizable BAR，然后重启。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{gpu} is too old for ROCm.</source>
      <translation>{gpu} 太旧，无法使用 ROCm。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>No ROCm release supports chips this old, and a newer assistant or driver will not change that. PyTorch's CPU build works without ROCm, and llama.cpp can use Vulkan.</source>
      <translation>没有任何 ROCm 版本支持这么旧的芯片，更新助手或驱动也无济于事。PyTorch 的 CPU 版无需 ROCm 即可运行，llama.cpp 则可以使用 Vulkan。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{gpu} was put to sleep to save power, and did not wake again.</source>
      <translation>{gpu} 为省电进入了休眠，之后未能唤醒。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Only a restart brings it back. The driver option amdgpu.runpm=0 keeps it awake from then on, at the cost of more power while it is idle.</source>
      <translation>只有重启才能恢复。驱动选项 amdgpu.runpm=0 可让它此后不再休眠，代价是空闲时功耗更高。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The driver for {gpu} is switched off.</source>
      <translation>{gpu} 的驱动已被禁用。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Remove “{setting}” from {place}, then restart the machine.</source>
      <translation>请从 {place} 中移除“{setting}”，然后重启机器。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{gpu} is reserved for virtual machines.</source>
      <translation>{gpu} 已预留给虚拟机。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>It is bound to vfio-pci. Set up ROCm inside the virtual machine, or remove the card from the vfio-pci options and restart.</source>
      <translation>它已绑定到 vfio-pci。请在虚拟机中安装 ROCm，或从 vfio-pci 选项中移除该显卡并重启。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{gpu} runs on the {driver} driver, which ROCm cannot use.</source>
      <translation>{gpu} 使用的是 {driver} 驱动，ROCm 无法使用该驱动。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>ROCm needs the amdgpu driver. Cards that work only with the radeon driver are too old for ROCm.</source>
      <translation>ROCm 需要 amdgpu 驱动。只能使用 radeon 驱动的显卡太旧，无法使用 ROCm。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The driver runs {gpu} for graphics, but not for computing.</source>
      <translation>驱动为 {gpu} 启用了图形功能，但未启用计算功能。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The kernel log says why. The usual fix is a newer kernel, or one built with CONFIG_HSA_AMD.</source>
      <translation>内核日志会说明原因。通常换用较新的内核，或启用了 CONFIG_HSA_AMD 的内核即可解决。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{path} does not exist, although the driver is running.</source>
      <translation>驱动正在运行，但 {path} 不存在。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Restart the machine so that the device is created. In a sandbox, allow it to use the GPU devices.</source>
      <translation>请重启机器以创建该设备。如在沙盒中，请允许其使用 GPU 设备。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>This container was started without the GPU.</source>
      <translation>此容器启动时未接入 GPU。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Start it with “--device /dev/kfd --device /dev/dri”.</source>
      <translation>请使用“--device /dev/kfd --device /dev/dri”启动。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>This container's user does not have permission to use the GPU.</source>
      <translation>此容器的用户无权使用 GPU。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Start it with “--group-add {gid}”, or under rootless Podman with “--group-add keep-groups”. That works only with the runtime crun, so install it if Podman uses runc.</source>
      <translation>请用“--group-add {gid}”启动它；在无 root 权限的 Podman 下则用“--group-add keep-groups”。后者只适用于 crun 运行时，因此如果 Podman 使用的是 runc，请安装 crun。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>You do not have permission to use the GPU in this toolbox.</source>
      <translation>您无权在此 toolbox 中使用 GPU。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>A toolbox or distrobox has the devices and groups that you have on the host. Fix it there: run the assistant on the host, or join the render group and log in again.</source>
      <translation>toolbox 或 distrobox 沿用您在宿主机上的设备和用户组。请在宿主机上解决：在宿主机上运行助手，或加入 render 组后重新登录。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Your account does not have permission to use the GPU yet.</source>
      <translation>您的账户尚无权使用 GPU。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Join the {group} group, then log out and in again.</source>
      <translation>请加入 {group} 组，然后注销并重新登录。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Log in again to use the GPU.</source>
      <translation>重新登录后即可使用 GPU。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>You are in the {group} group, but this session started before you joined it. Log out and log in again, or restart the machine.</source>
      <translation>您已在 {group} 组中，但此会话在您加入之前就已开始。请注销并重新登录，或重启机器。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{path} cannot be opened, and no group would give you access.</source>
      <translation>无法打开 {path}，加入任何组也无法获得访问权限。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>It should belong to the render group with mode 0660. Check your udev rules, and any sandbox or security policy that this program runs under.</source>
      <translation>它应属于 render 组，权限为 0660。请检查 udev 规则，以及此程序所受的沙盒或安全策略限制。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Linux {kernel} is probably too old for {gpu}.</source>
      <translation>Linux {kernel} 对 {gpu} 来说很可能太旧。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Install Linux {first} or newer.</source>
      <translation>请安装 Linux {first} 或更新版本。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The driver did not enable computing on {gpu}, probably because PCIe atomics are not available.</source>
      <translation>驱动未在 {gpu} 上启用计算，很可能是因为不支持 PCIe 原子操作。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Move the card to a PCIe 3.0 or newer slot that is wired to the processor, without a riser. “PCI rejects atomics” in the kernel log confirms the cause.</source>
      <translation>请将显卡插到直连处理器的 PCIe 3.0 或更新的插槽，不要使用转接卡。内核日志中出现“PCI rejects atomics”即可确认原因。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{gpu} at {pci} has no PCIe atomics, which is common in slots wired to the chipset.</source>
      <translation>位于 {pci} 的 {gpu} 不支持 PCIe 原子操作，这在连接芯片组的插槽上很常见。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Many programs work without them, but RCCL, the library for multiple GPUs, fails on this card. Move the card to a slot that is wired to the processor. In a virtual machine, the host has to pass PCIe atomics through.</source>
      <translation>许多程序不需要它，但多 GPU 通信库 RCCL 在此显卡上会出错。请将显卡移到直连处理器的插槽。在虚拟机中，需要由宿主机透传原子操作。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>ROCm can use only {limit} of the {vram} that the firmware reserves for {gpu}.</source>
      <translation>固件为 {gpu} 预留了 {vram}，但 ROCm 只能使用其中的 {limit}。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Install Linux 6.16.9 or newer, which uses all of it.</source>
      <translation>请安装 Linux 6.16.9 或更新版本，即可全部使用。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{gpu} can use only {limit} of the machine's {memory} of memory.</source>
      <translation>在本机的 {memory} 内存中，{gpu} 只能使用 {limit}。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Raise the limit to {wanted} (ttm.pages_limit={pages}), then restart.</source>
      <translation>请将上限提高到 {wanted}（ttm.pages_limit={pages}），然后重启。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Programs may pick the integrated GPU instead of {gpu}.</source>
      <translation>程序可能会选用集成显卡，而不是 {gpu}。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Make only the card visible to programs. A setup made by this assistant does that automatically.</source>
      <translation>请只让程序看到独立显卡。本助手创建的安装环境会自动这样做。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{variable} selects the integrated GPU and hides {gpu}.</source>
      <translation>{variable} 选择了集成显卡，并隐藏了 {gpu}。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Remove it from your shell's start-up files, or select the card.</source>
      <translation>请从 shell 启动文件中移除它，或改选独立显卡。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{variable} hides every GPU.</source>
      <translation>{variable} 隐藏了所有 GPU。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>An empty or out-of-range value selects nothing. Remove it from your shell's start-up files.</source>
      <translation>空值或超出范围的值不会选中任何设备。请从 shell 启动文件中移除它。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{variable} is set but empty, which stops ROCm from starting.</source>
      <translation>{variable} 已设置但为空，导致 ROCm 无法启动。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Unset it instead, and remove it from your shell's start-up files.</source>
      <translation>请改为取消设置该变量，并从 shell 启动文件中移除它。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{variable} is not a version such as 10.3.0, which stops ROCm from starting.</source>
      <translation>{variable} 不是形如 10.3.0 的版本号，导致 ROCm 无法启动。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Remove it from your shell's start-up files. A setup made by this assistant sets it only where it is needed.</source>
      <translation>请从 shell 启动文件中移除它。本助手创建的安装环境只在需要时设置它。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{variable} makes {gpu} identify as {posed}, which causes crashes.</source>
      <translation>{variable} 使 {gpu} 伪装成 {posed}，这会导致崩溃。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>It is probably left over from another card or an old guide. Remove it from your shell's start-up files.</source>
      <translation>它很可能是其他显卡或旧教程遗留的设置。请从 shell 启动文件中移除它。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{variable} makes {gpu} identify as {posed}, whose code may not run correctly on it.</source>
      <translation>{variable} 使 {gpu} 伪装成 {posed}，而后者的代码可能无法在其上正确运行。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Remove it from your shell's start-up files and use packages made for {target}.</source>
      <translation>请从 shell 启动文件中移除它，并使用面向 {target} 的软件包。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{variable} is set, but this setup does not need it.</source>
      <translation>已设置 {variable}，但此安装环境不需要它。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>It would select code that is not installed. The setup's activation script unsets it; remove it from your shell's start-up files too.</source>
      <translation>它会选用未安装的代码。安装环境的激活脚本会取消该设置；也请从 shell 启动文件中移除它。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Secure Boot may be refusing the amdgpu driver that DKMS built.</source>
      <translation>安全启动可能拒绝了 DKMS 构建的 amdgpu 驱动。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Remove amdgpu-dkms and use your distribution's signed driver. Or enrol the DKMS key with the command below, restart, and confirm it.</source>
      <translation>请移除 amdgpu-dkms，改用发行版的已签名驱动。或用下面的命令注册 DKMS 密钥，重启后确认。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Only {free} is free in {path}.</source>
      <translation>{path} 中只有 {free} 可用空间。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>A PyTorch setup takes several GiB. Free some space, or choose a location on another disk.</source>
      <translation>PyTorch 安装环境需要数 GiB。请释放一些空间，或选择其他磁盘上的位置。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The setup needs at least {needed}, but only {free} is free in {path}.</source>
      <translation>安装环境至少需要 {needed}，但 {path} 中只有 {free} 可用空间。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Free some space, or choose a location on another disk.</source>
      <translation>请释放一些空间，或选择其他磁盘上的位置。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The temporary folder {path} has only {free} free.</source>
      <translation>临时文件夹 {path} 只有 {free} 可用空间。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The assistant keeps its downloads elsewhere. When you run pip yourself, point TMPDIR at a larger disk.</source>
      <translation>助手会将下载内容存放在别处。自行运行 pip 时，请将 TMPDIR 指向更大的磁盘。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{gpu} is not in this catalogue, which dates from {date}.</source>
      <translation>当前知识库（日期为 {date}）中没有 {gpu}。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Any advice for it is untested. Load a newer catalogue, or update the assistant.</source>
      <translation>针对它的建议均未经测试。请加载较新的知识库，或更新助手。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>No known ROCm release works for {gpu} on this machine.</source>
      <translation>没有已知的 ROCm 版本能在本机上用于 {gpu}。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The “Ruled out” list gives the reason for each release. PyTorch's CPU build works without ROCm.</source>
      <translation>“已排除的方案及原因”列表给出了每个版本被排除的原因。PyTorch 的 CPU 版无需 ROCm 即可使用。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{component} is not available for {gpu}.</source>
      <translation>没有适用于 {gpu} 的 {component}。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The closest alternative is {nearest}, from “{stack}”.</source>
      <translation>最接近的可用选择是“{stack}”中的 {nearest}。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{component} is not part of this choice.</source>
      <translation>此方案不包含 {component}。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>For {gpu} it comes with {stack}.</source>
      <translation>对于 {gpu}，它随 {stack} 提供。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>These packages need Python {versions}, and none of those is installed.</source>
      <translation>这些软件包需要 Python {versions}，但这些版本均未安装。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Install Python {python} from your distribution, or install uv or conda, which can fetch it.</source>
      <translation>请从发行版安装 Python {python}，或安装能获取它的 uv 或 conda。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The build needs software that is not installed: {names}.</source>
      <translation>构建所需的软件未安装：{names}。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Install it with your distribution's package manager.</source>
      <translation>请用发行版的软件包管理器安装。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The catalogue that you loaded cannot be read, so the built-in one is in use.</source>
      <translation>无法读取您加载的知识库，因此正在使用内置知识库。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Load it again, or switch back to the built-in catalogue permanently.</source>
      <translation>请重新加载，或永久改回内置知识库。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>This advice dates from {date}, and AMD releases a new ROCm about every six weeks.</source>
      <translation>此建议的日期为 {date}，而 AMD 大约每六周发布一次新版 ROCm。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Update the assistant, or load a newer catalogue. Until then, newer releases found in the package indexes are offered as untested.</source>
      <translation>请更新助手或加载较新的知识库。在此之前，软件包索引中较新的版本会以“未经测试”的形式提供。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{index} has had no new release for {target} since {date}.</source>
      <translation>{index} 自 {date} 起没有适用于 {target} 的新版本。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>AMD may have moved its packages to a new address, as it has before. Update the assistant, or load a newer catalogue. If this is a mirror, it may no longer be maintained.</source>
      <translation>AMD 可能像以前一样把软件包迁移到了新地址。请更新助手或加载较新的知识库。如果这是镜像源，它可能已无人维护。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>A package index could not be checked for new releases.</source>
      <translation>无法向某个软件包索引查询新版本。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The recommendation is based on the catalogue, and on the last successful check if there was one.</source>
      <translation>推荐依据知识库和上次成功查询的结果（如有）给出。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>This is NixOS, where prebuilt Python packages (wheels) cannot find the system's libraries.</source>
      <translation>这是 NixOS，预编译的 Python 软件包（wheel 包）在这里找不到系统库。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Turn on programs.nix-ld with stdenv.cc.cc.lib, zlib, zstd, xz and numactl among its libraries, and use a Python from uv or conda, since that of nixpkgs does not go through nix-ld. Triton also needs a C compiler on the PATH. Or use the torchWithRocm of nixpkgs.</source>
      <translation>请启用 programs.nix-ld，在其库中加入 stdenv.cc.cc.lib、zlib、zstd、xz 和 numactl，并使用来自 uv 或 conda 的 Python，因为 nixpkgs 的 Python 不经过 nix-ld。Triton 还需要 PATH 中有 C 编译器。也可以使用 nixpkgs 的 torchWithRocm。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{path} already contains files that are not from this assistant.</source>
      <translation>{path} 中已有并非来自本助手的文件。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Choose a new or empty folder.</source>
      <translation>请选择新文件夹或空文件夹。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{path} already contains a different setup.</source>
      <translation>{path} 中已有另一个安装环境。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Choose another folder to keep both, or remove that setup first.</source>
      <translation>请选择其他文件夹让两者共存，或先移除那个安装环境。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>You cannot create or write to the folder {path}.</source>
      <translation>您无法创建或写入文件夹 {path}。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Choose a folder of your own, such as one in your home folder.</source>
      <translation>请选择您自己的文件夹，例如主文件夹中的某个文件夹。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Restart the machine to give {gpu} its new memory limit.</source>
      <translation>请重启机器，使 {gpu} 的新内存上限生效。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The limit of {wanted} is set, and takes effect after a restart.</source>
      <translation>上限已设为 {wanted}，重启后生效。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Restart the machine to start the driver with {setting}.</source>
      <translation>请重启机器，以便用 {setting} 启动驱动。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The option is set, and takes effect after a restart.</source>
      <translation>该选项已设置，重启后生效。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The new memory limit has taken effect: {gpu} can use {wanted}.</source>
      <translation>新的内存上限已生效：{gpu} 可使用 {wanted}。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>It can be undone, like every change to the system.</source>
      <translation>与对系统的所有更改一样，它可以撤销。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The option has taken effect: the driver runs with {setting}.</source>
      <translation>该选项已生效：驱动正以 {setting} 运行。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{other} in {file} overrides {setting}.</source>
      <translation>{file} 中的 {other} 覆盖了 {setting}。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Remove it from that file, rebuild the boot image (initramfs), then restart.</source>
      <translation>请将它从该文件中移除，重新生成引导镜像（initramfs），然后重启。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{other} on the kernel's command line overrides {setting}.</source>
      <translation>内核命令行中的 {other} 覆盖了 {setting}。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Remove it from the kernel's command line.</source>
      <translation>请从内核命令行中移除它。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The machine was restarted, but the driver runs without {setting}.</source>
      <translation>机器已重启，但驱动运行时未使用 {setting}。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The boot image probably lacks the new file, or the driver is built into the kernel. Put the option on the kernel's command line instead.</source>
      <translation>很可能是引导镜像中缺少新文件，或驱动已编入内核。请改为将该选项加到内核命令行中。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The assistant cannot tell whether the driver runs with {setting}.</source>
      <translation>无法判断驱动是否正以 {setting} 运行。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>It is set, but the driver is not loaded or does not show its options.</source>
      <translation>该选项已设置，但驱动未加载或未显示其选项。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The assistant cannot set the driver's options on this system.</source>
      <translation>助手无法在本系统上设置驱动选项。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Put {option} on the kernel's command line.</source>
      <translation>请将 {option} 加到内核命令行中。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Under WSL, the graphics driver belongs to Windows.</source>
      <translation>在 WSL 下，显卡驱动由 Windows 管理。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Its settings are in AMD's Windows software.</source>
      <translation>其设置位于 AMD 的 Windows 软件中。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The change has taken effect: {variable} is no longer set.</source>
      <translation>更改已生效：{variable} 已不再设置。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Terminals that were open before still have it.</source>
      <translation>之前打开的终端中仍有该变量。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{variable} is still set in this session.</source>
      <translation>当前会话中仍有 {variable}。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Log out and in again. If it is still set, it comes from somewhere other than a start-up file.</source>
      <translation>请注销并重新登录。如果届时它仍然存在，说明它不是由启动文件设置的。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{variable} is also set in {file}, line {line}.</source>
      <translation>{file} 的第 {line} 行也设置了 {variable}。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Remove it there too.</source>
      <translation>请将那里的设置也移除。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The driver that DKMS built is installed, but not yet running.</source>
      <translation>DKMS 构建的驱动已安装，但尚未运行。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Restart the machine. If this message remains, the driver did not build for this kernel; check with “dkms status”.</source>
      <translation>请重启机器。如果此消息仍然出现，说明未能为此内核构建驱动；可用“dkms status”查看。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>AMD's DKMS driver will replace your kernel's own graphics driver.</source>
      <translation>AMD 的 DKMS 驱动将替换内核自带的显卡驱动。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The kernel's driver is usually enough. The DKMS one is rebuilt for each kernel update and can fail to build, and Secure Boot refuses it until you enrol its key; either leaves you without graphics. It needs a restart.</source>
      <translation>内核自带的驱动通常已经够用。DKMS 驱动在每次内核更新时都要重新构建，且可能构建失败；在您注册其密钥之前，安全启动也会拒绝它。这两种情况都会导致图形界面不可用。需要重启。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>This build is likely to need {needed} of memory even with one job, and the machine has {memory}.</source>
      <translation>即使只用单个任务，此构建也可能需要 {needed} 内存，而本机只有 {memory}。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Add swap space before you start, or choose another way to install.</source>
      <translation>请在开始前增加交换空间，或选择其他安装方式。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>This build needs Python {versions}, and none of those is installed.</source>
      <translation>此构建需要 Python {versions}，但这些版本均未安装。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Install one from your distribution, or with uv.</source>
      <translation>请从发行版或用 uv 安装其中一个。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>A program has locked the clocks of {gpu} at “{level}”, so they no longer follow the load.</source>
      <translation>某个程序将 {gpu} 的频率锁定在“{level}”，因此频率不再随负载变化。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Let the driver control the clocks again. A tuning tool such as LACT or CoreCtrl may lock them again.</source>
      <translation>请让驱动重新控制频率。LACT 或 CoreCtrl 等调校工具可能会再次锁定频率。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{name} ({pid}) keeps the clocks of {gpu} high without giving it work.</source>
      <translation>{name}（{pid}）使 {gpu} 保持高频率，却未给它分配工作。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The driver holds the clocks up while any process has a compute queue. End that process if you no longer need it; it is often a worker or a notebook's kernel.</source>
      <translation>只要有进程持有计算队列，驱动就会维持高频率。如果不再需要该进程，请结束它；它通常是工作进程或 Notebook 的内核进程。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>A process keeps the clocks of {gpu} high without giving it work.</source>
      <translation>某个进程使 {gpu} 保持高频率，却未给它分配工作。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Its process ID on the host is {pid}, which differs from its ID in this container. End it on the host if you no longer need it.</source>
      <translation>它在宿主机上的进程号是 {pid}，在此容器内则不同。如果不再需要，请在宿主机上结束它。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{gpu} shows full load while {name} ({pid}) is idle, which is a known fault of its firmware.</source>
      <translation>{name}（{pid}）空闲时 {gpu} 却显示满载，这是其固件的已知缺陷。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>End that program, and start it again with the variable below. A newer linux-firmware may fix this permanently.</source>
      <translation>请结束该程序，并设置下面的变量后重新启动它。较新的 linux-firmware 或许能彻底解决。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Process {pid} has ended, but its queue on {gpu} has not.</source>
      <translation>进程 {pid} 已结束，但它在 {gpu} 上的队列仍然存在。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The queue has probably hung; “MES failed to respond” or “Failed to evict” in the kernel log confirms it. If this stays, save your work and restart the machine.</source>
      <translation>该队列很可能已卡死；内核日志中出现“MES failed to respond”或“Failed to evict”即可确认。如果一直如此，请保存手头的工作并重启机器。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The memory clock of {gpu} stays high while it is idle.</source>
      <translation>{gpu} 空闲时显存频率仍然很高。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>That is usual with several displays or a high refresh rate, and has nothing to do with ROCm.</source>
      <translation>使用多台显示器或高刷新率时这很常见，与 ROCm 无关。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The core clock of {gpu} stays high while it is idle, and no compute process holds it.</source>
      <translation>{gpu} 空闲时核心频率仍然很高，且没有计算进程占用它。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Look for a tuning tool that has set a power profile or a minimum clock speed.</source>
      <translation>请查看是否有调校工具设置了电源方案或最低频率。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Linux {kernel} lacks a fix that {gpu} needs; programs may hang or crash.</source>
      <translation>Linux {kernel} 缺少 {gpu} 所需的一项修复；程序可能卡死或崩溃。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Install Linux 6.18.4 or newer. Ubuntu has the fix in its HWE kernel from 6.17.0-19 and its OEM kernel from 6.14.0-1018.</source>
      <translation>请安装 Linux 6.18.4 或更新版本。Ubuntu 的 HWE 内核自 6.17.0-19 起、OEM 内核自 6.14.0-1018 起包含该修复。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Until you install a newer kernel, a driver option can prevent hangs on {gpu}.</source>
      <translation>在安装更新的内核之前，可以用一个驱动选项避免 {gpu} 卡死。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>AMD advises amdgpu.cwsr_enable=0 for such kernels.</source>
      <translation>对于这类内核，AMD 建议使用 amdgpu.cwsr_enable=0。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>ROCm {rocm} does not work with the kernels that {gpu} needs.</source>
      <translation>ROCm {rocm} 与 {gpu} 所需的内核不兼容。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Use ROCm 7.2.1 or newer.</source>
      <translation>请使用 ROCm 7.2.1 或更新版本。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>The firmware of {gpu} (MES 0x83) is known to cause hangs and memory faults.</source>
      <translation>已知 {gpu} 的固件（MES 0x83）会导致卡死和内存访问错误。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>It came with linux-firmware 20251125. Install another release; 20260110 is reported to be good. If amdgpu-dkms-firmware is installed, update or remove it too, since it hides the newer files.</source>
      <translation>它随 linux-firmware 20251125 引入。请安装其他版本；据报告 20260110 正常。如果安装了 amdgpu-dkms-firmware，也请更新或移除，因为它会遮蔽较新的文件。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>The firmware of {gpu} (MES 0x80) is reported to hang during long computations.</source>
      <translation>据报告，{gpu} 的固件（MES 0x80）会在长时间计算时卡死。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Update linux-firmware, and amdgpu-dkms-firmware if that is installed. The kernel option amdgpu.cwsr_enable=0 has helped some users.</source>
      <translation>请更新 linux-firmware，如已安装 amdgpu-dkms-firmware 也一并更新。内核选项 amdgpu.cwsr_enable=0 对部分用户有效。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Programs that compute on {gpu} are reported to crash under Linux {kernel}.</source>
      <translation>据报告，在 Linux {kernel} 下，使用 {gpu} 计算的程序会崩溃。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Use a later Linux 6.12, or another series; 6.11 worked.</source>
      <translation>请使用更新的 Linux 6.12 版本或其他系列；6.11 没有此问题。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>AMD's DKMS driver is installed, but {gpu} needs the kernel's own driver.</source>
      <translation>已安装 AMD 的 DKMS 驱动，但 {gpu} 需要内核自带的驱动。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>On Ryzen processors it is a known cause of memory faults and hangs. Remove amdgpu-dkms and amdgpu-dkms-firmware.</source>
      <translation>已知它在 Ryzen 处理器上会导致内存访问错误和卡死。请移除 amdgpu-dkms 和 amdgpu-dkms-firmware。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>The files in /lib/firmware/updates/amdgpu take priority over your distribution's firmware, so firmware updates have no effect.</source>
      <translation>/lib/firmware/updates/amdgpu 中的文件优先于发行版的固件，因此更新固件不起作用。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>The package amdgpu-dkms-firmware puts them there: update or remove it. If you copied them there yourself, move them away.</source>
      <translation>这些文件来自软件包 amdgpu-dkms-firmware：请更新或移除它。如果是您自己复制过去的，请将它们移走。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>ROCm's compile cache can hand a newly built library the wrong GPU code.</source>
      <translation>ROCm 的编译缓存可能向新构建的库提供错误的 GPU 代码。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>The setup avoids it by setting AMD_COMGR_CACHE=0.</source>
      <translation>安装环境通过设置 AMD_COMGR_CACHE=0 来避免此问题。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Training on {gpu} can reset the GPU under ROCm {rocm}.</source>
      <translation>在 ROCm {rocm} 下，用 {gpu} 训练可能导致 GPU 重置。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>The setup avoids it by setting TORCH_BLAS_PREFER_HIPBLASLT=0.</source>
      <translation>安装环境通过设置 TORCH_BLAS_PREFER_HIPBLASLT=0 来避免此问题。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Under WSL, ROCm {rocm} makes illegal memory accesses on {gpu}, or copies very slowly.</source>
      <translation>在 WSL 下，ROCm {rocm} 在 {gpu} 上会发生非法内存访问，或复制非常缓慢。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Use ROCm 10.1.0.</source>
      <translation>请使用 ROCm 10.1.0。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Under WSL, the wheels of ROCm {rocm} need a library that AMD no longer packages.</source>
      <translation>在 WSL 下，ROCm {rocm} 的 wheel 包需要一个 AMD 已不再打包的库。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Use ROCm 10.1 or newer.</source>
      <translation>请使用 ROCm 10.1 或更新版本。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Under Linux {kernel}, a model can take minutes to load onto {gpu}, though results are still correct.</source>
      <translation>在 Linux {kernel} 下，将模型加载到 {gpu} 可能需要数分钟，但结果是正确的。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Use Linux 7.1.1, 7.0.13, 6.18.63 or Ubuntu's 7.0.0-30, or a later one of these series. Or have the program load its model without mmap.</source>
      <translation>请使用 Linux 7.1.1、7.0.13、6.18.63、Ubuntu 的 7.0.0-30 或这些系列的更新版本。或者让程序不用 mmap 加载模型。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Under ROCm {rocm}, one processor core is reported to stay busy after any work on {gpu}.</source>
      <translation>据报告，在 ROCm {rocm} 下，{gpu} 执行任何工作后都会有一个处理器核心持续繁忙。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Results are not affected. Later releases are reported to fix this.</source>
      <translation>这不影响结果。据称后续版本已修复。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Two users report page faults and resets of cards like {gpu} under Linux 6.18 to 7.0.</source>
      <translation>两位用户报告，{gpu} 这类显卡在 Linux 6.18 至 7.0 下出现缺页错误和重置。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>If this happens to you, try Linux 6.17.9 or 6.12, which worked.</source>
      <translation>如果遇到这些问题，请尝试 Linux 6.17.9 或 6.12，它们是正常的。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Under ROCm {rocm}, bfloat16 attention on {gpu} is reported to give NaN above about 14,300 tokens.</source>
      <translation>据报告，在 ROCm {rocm} 下，{gpu} 上的 bfloat16 注意力在超过约 14,300 个词元时会得到 NaN。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Use ROCm 7.14 or newer for such long inputs.</source>
      <translation>对于这么长的输入，请使用 ROCm 7.14 或更新版本。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>With ROCm {rocm} and Ubuntu's Linux {kernel}, every copy to {gpu} is reported to cause a memory fault.</source>
      <translation>据报告，使用 ROCm {rocm} 和 Ubuntu 的 Linux {kernel} 时，每次向 {gpu} 复制都会引发内存错误。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Ubuntu's 6.14.0-1018-oem kernel worked.</source>
      <translation>Ubuntu 的 6.14.0-1018-oem 内核是正常的。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Under ROCm {rocm}, {gpu} is reported to stop with “Memory in use” when it loads its first model.</source>
      <translation>据报告，在 ROCm {rocm} 下，{gpu} 加载第一个模型时会因“Memory in use”而停止。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>ROCm 7.13 worked.</source>
      <translation>ROCm 7.13 可以正常工作。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>The firmware of {gpu} (MES 0x84) keeps it at full load while it is idle.</source>
      <translation>{gpu} 的固件（MES 0x84）使其在空闲时保持满负载。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Update linux-firmware; AMD recommends MES 0x8b. If amdgpu-dkms-firmware is installed, update or remove it too, since it hides the newer files.</source>
      <translation>请更新 linux-firmware；AMD 指出应使用 MES 0x8b。如果安装了 amdgpu-dkms-firmware，也请更新或移除，因为它会遮蔽较新的文件。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>ROCm {rocm} fails to start for every GPU while a Polaris card is in the machine.</source>
      <translation>只要机器中装有 Polaris 显卡，ROCm {rocm} 在任何 GPU 上都无法启动。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Use ROCm 6.4 or older. For a newer ROCm, take the Polaris card out or bind it to vfio-pci.</source>
      <translation>请使用 ROCm 6.4 或更早版本。要使用较新的 ROCm，请拆下 Polaris 显卡或将其绑定到 vfio-pci。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>{gpu} is reported to crash or hang under Linux {kernel}.</source>
      <translation>据报告，{gpu} 在 Linux {kernel} 下会崩溃或卡死。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Use Linux 6.15.8 or newer, or one before 6.12.</source>
      <translation>请使用 Linux 6.15.8 或更新版本，或 6.12 之前的版本。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>An unpatched rocBLAS can return wrong numbers on {gpu} without reporting an error.</source>
      <translation>未打补丁的 rocBLAS 在 {gpu} 上可能返回错误结果而不报错。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Compare results with the CPU before you trust them, or use a build without the r9nano assembly kernels.</source>
      <translation>采信结果前请先与 CPU 的结果比对，或使用不含 r9nano 汇编核函数的构建。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Training on {gpu} gave NaN with every ROCm that users tried.</source>
      <translation>在用户试过的所有 ROCm 版本下，用 {gpu} 训练都得到了 NaN。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Running an already trained model gave correct results. Train on the CPU or another GPU.</source>
      <translation>运行已训练模型的结果是正确的。请在 CPU 或其他 GPU 上训练。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>PyTorch for ROCm 6.0 crashes on {gpu}.</source>
      <translation>面向 ROCm 6.0 的 PyTorch 会在 {gpu} 上崩溃。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Use ROCm 6.1 or newer.</source>
      <translation>请使用 ROCm 6.1 或更新版本。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>{gpu} has needed extra settings under ROCm 5.7.</source>
      <translation>{gpu} 在 ROCm 5.7 下曾需要额外设置。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>If programs hang, try HSA_ENABLE_SDMA=0 and HSA_ENABLE_INTERRUPT=0. They slow down copies.</source>
      <translation>如果程序卡死，请尝试 HSA_ENABLE_SDMA=0 和 HSA_ENABLE_INTERRUPT=0。它们会降低复制速度。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>This system's glibc may refuse to load the libraries of ROCm {rocm}.</source>
      <translation>本系统的 glibc 可能拒绝加载 ROCm {rocm} 的库。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>If importing torch says “cannot enable executable stack”, run “patchelf --clear-execstack” on libamdhip64.so and libhiprtc.so in torch/lib, or choose a newer ROCm.</source>
      <translation>如果导入 torch 时提示“cannot enable executable stack”，请对 torch/lib 中的 libamdhip64.so 和 libhiprtc.so 运行“patchelf --clear-execstack”，或选择较新的 ROCm。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Under Linux {kernel}, {gpu} can compute only in the {vram} that the firmware reserves for it.</source>
      <translation>在 Linux {kernel} 下，{gpu} 只能使用固件预留的 {vram} 进行计算。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Raise the UMA frame buffer size in the firmware settings, or install Linux 6.10 or newer, which lets it use system memory.</source>
      <translation>请在固件设置中调大 UMA 帧缓冲区，或安装 Linux 6.10 或更新版本，使其能够使用系统内存。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>AMD lists occasional hangs on {gpu}, with every ROCm release.</source>
      <translation>AMD 指出，{gpu} 在所有 ROCm 版本下都会偶尔卡死。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>If this happens to you, try the driver option amdgpu.cwsr_enable=0. It stopped the hangs for several users when newer firmware did not. The desktop may then stutter during long computations.</source>
      <translation>如果遇到这些问题，请尝试驱动选项 amdgpu.cwsr_enable=0；有几位用户更新固件无效，用它却解决了问题。此后长时间计算时桌面可能会卡顿。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>The processor lacks AVX or F16C, which prebuilt ROCm libraries may use.</source>
      <translation>处理器不支持 AVX 或 F16C，而预编译的 ROCm 库可能会用到它们。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Use ROCm 6.3 or newer, or build from source. If a program still stops with “Illegal instruction”, this is why. In a virtual machine, pass the host's CPU model through.</source>
      <translation>请使用 ROCm 6.3 或更新版本，或从源代码构建。如果程序仍因“Illegal instruction”（非法指令）而停止，原因就在于此。在虚拟机中，请直通宿主机的 CPU 型号。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>The rocBLAS of ROCm {rocm} needs AVX and F16C, which this processor lacks.</source>
      <translation>ROCm {rocm} 的 rocBLAS 需要 AVX 和 F16C，而此处理器不支持。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Use ROCm 6.3 or newer.</source>
      <translation>请使用 ROCm 6.3 或更新版本。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>bitsandbytes {version} can give NaN when a 4-bit model generates text on an AMD GPU.</source>
      <translation>4 位模型在 AMD GPU 上生成文本时，bitsandbytes {version} 可能得到 NaN。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Install bitsandbytes 0.50.0 or newer.</source>
      <translation>请安装 bitsandbytes 0.50.0 或更新版本。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/stacks.toml" />
      <source>AMD's packages for your GPU</source>
      <translation>AMD 为您的 GPU 提供的软件包</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/stacks.toml" />
      <source>PyTorch's own ROCm packages</source>
      <translation>PyTorch 官方的 ROCm 软件包</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/stacks.toml" />
      <source>Fedora's ROCm packages</source>
      <translation>Fedora 的 ROCm 软件包</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/stacks.toml" />
      <source>AMD's system packages</source>
      <translation>AMD 的系统软件包</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/stacks.toml" />
      <source>AMD's installer (amdgpu-install)</source>
      <translation>AMD 安装程序（amdgpu-install）</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/stacks.toml" />
      <source>Debian's ROCm packages</source>
      <translation>Debian 的 ROCm 软件包</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/stacks.toml" />
      <source>Arch Linux's ROCm packages</source>
      <translation>Arch Linux 的 ROCm 软件包</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/stacks.toml" />
      <source>Ubuntu's ROCm packages</source>
      <translation>Ubuntu 的 ROCm 软件包</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/stacks.toml" />
      <source>AMD's nightly packages</source>
      <translation>AMD 的每夜构建软件包</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/stacks.toml" />
      <source>Build on your ROCm</source>
      <translation>基于您的 ROCm 构建</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/stacks.toml" />
      <source>Build from source</source>
      <translation>从源代码构建</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/stacks.toml" />
      <source>Build an older ROCm from source</source>
      <translation>从源代码构建旧版 ROCm</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/stacks.toml" />
      <source>Community container for Polaris</source>
      <translation>适用于 Polaris 的社区容器</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>Kernel and firmware come with SteamOS. Update it in its settings.</source>
      <translation>内核和固件随 SteamOS 提供。请在其设置中更新系统。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>There is no known way to do this on SteamOS that survives a system update.</source>
      <translation>在 SteamOS 上，尚无已知方法能让此更改在系统更新后保留。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>Kernel and firmware come with the system's image. Update that, then restart:</source>
      <translation>内核和固件随系统镜像提供。请更新系统镜像，然后重启：</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>With GRUB, add {option} to GRUB_CMDLINE_LINUX_DEFAULT in this file, then restart:</source>
      <translation>如果使用 GRUB，请在此文件的 GRUB_CMDLINE_LINUX_DEFAULT 中加入 {option}，然后重启：</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>With GRUB, remove it from this file, then restart:</source>
      <translation>如果使用 GRUB，请从此文件中移除它，然后重启：</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>Choose an earlier snapshot in the boot menu.</source>
      <translation>请在引导菜单中选择较早的快照。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>If the previous image had another kernel, go back to it, then restart:</source>
      <translation>如果上一个镜像使用的是其他内核，请回退到该镜像，然后重启：</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>This sets the option for the next boot. If {name} is already set, use --replace instead of --append-if-missing; --delete undoes it.</source>
      <translation>此命令的设置在下次启动时生效。如果已设置过 {name}，请将 --append-if-missing 换成 --replace；用 --delete 可撤销。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>Run this, then restart:</source>
      <translation>请运行以下命令，然后重启：</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>Remove the DKMS driver from the system's image.</source>
      <translation>请将 DKMS 驱动从系统镜像中移除。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>Pop!_OS ships its own kernel and firmware with its updates. Run this, then restart:</source>
      <translation>Pop!_OS 有自己的内核和固件，随系统更新提供。请运行以下命令，然后重启：</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>Proxmox has its own kernels, which come with its updates. Run this, then restart:</source>
      <translation>Proxmox 有自己的内核，随系统更新提供。请运行以下命令，然后重启：</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>This installs Linux 6.8, the last for Ubuntu 22.04; a later one needs Ubuntu 24.04. Then restart.</source>
      <translation>此命令会安装 Linux 6.8，这是 Ubuntu 22.04 的最后一个内核版本；更新的内核需要 Ubuntu 24.04。完成后请重启。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>This installs the newest kernel for Ubuntu 24.04. Then restart.</source>
      <translation>此命令会安装 Ubuntu 24.04 的最新内核。完成后请重启。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>This installs the newest kernel and firmware for this Ubuntu release. Then restart.</source>
      <translation>此命令会安装当前 Ubuntu 版本的最新内核和固件。完成后请重启。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>This installs Linux 6.12; a later one needs Debian 13. Then restart.</source>
      <translation>此命令会安装 Linux 6.12；更新的内核需要 Debian 13。完成后请重启。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>Debian's backports have a newer kernel; skip the first line if you already use backports. Then restart.</source>
      <translation>Debian 的 backports 提供较新的内核；如果您已在使用 backports，请略去第一行。完成后请重启。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>This installs the newest firmware; then restart. Downgrading has also helped: install fedora-repos-archive, and run “sudo dnf --enablerepo=updates-archive downgrade amd-gpu-firmware-20251111”.</source>
      <translation>此命令会安装最新固件，完成后请重启。回退版本也曾奏效：安装 fedora-repos-archive，然后运行“sudo dnf --enablerepo=updates-archive downgrade amd-gpu-firmware-20251111”。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>This system keeps the same kernel version, and gets newer drivers with each minor release. Run this, then restart:</source>
      <translation>本系统的内核版本号保持不变，较新的驱动随每个次要版本提供。请运行以下命令，然后重启：</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>List the kernels, install one with “sudo mhwd-kernel --install NAME”, then restart:</source>
      <translation>请列出内核，用“sudo mhwd-kernel --install NAME”安装其中一个，然后重启：</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>Update the whole system, then restart:</source>
      <translation>请更新整个系统，然后重启：</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>Install the long-term kernel beside this one, and choose it in the boot menu:</source>
      <translation>请在保留当前内核的同时安装长期支持内核，并在引导菜单中选择它：</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>Install the OEM kernel beside this one, and choose it under “Advanced options” in the boot menu:</source>
      <translation>请在保留当前内核的同时安装 OEM 内核，并在引导菜单的“Advanced options”（高级选项）下选择它：</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>Earlier kernels stay in the boot menu, often under “Advanced options”. This lists them:</source>
      <translation>较早的内核仍保留在引导菜单中，通常位于“Advanced options”（高级选项）下。此命令可列出它们：</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>This goes back to the driver and firmware of your distribution. Then restart.</source>
      <translation>此命令会恢复使用发行版的驱动和固件。完成后请重启。</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>Add “{option}” to boot.kernelParams in your configuration, run this, then restart:</source>
      <translation>请在配置的 boot.kernelParams 中加入“{option}”，运行以下命令，然后重启：</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>Change the kernel's command line in your boot loader's configuration, then restart.</source>
      <translation>请在引导加载程序的配置中更改内核命令行，然后重启。</translation>
    </message>
    <message>
      <location filename="../resources/checks/workarounds.toml" />
      <source>Hide the integrated GPU</source>
      <translation>隐藏集成显卡</translation>
    </message>
    <message>
      <location filename="../resources/checks/workarounds.toml" />
      <source>Programs can no longer use the integrated GPU for computing. The card is as fast as before.</source>
      <translation>程序将无法再用集成显卡计算。独立显卡的速度不变。</translation>
    </message>
    <message>
      <location filename="../resources/checks/workarounds.toml" />
      <source>Unset HSA_OVERRIDE_GFX_VERSION</source>
      <translation>取消设置 HSA_OVERRIDE_GFX_VERSION</translation>
    </message>
    <message>
      <location filename="../resources/checks/workarounds.toml" />
      <source>The GPU runs the code that was made for it, with no loss of speed.</source>
      <translation>GPU 将运行专为它生成的代码，速度不受影响。</translation>
    </message>
    <message>
      <location filename="../resources/checks/workarounds.toml" />
      <source>Make {gpu} identify as {posed}</source>
      <translation>让 {gpu} 伪装成 {posed}</translation>
    </message>
    <message>
      <location filename="../resources/checks/workarounds.toml" />
      <source>The code has the same instruction set, but was tuned for another chip.</source>
      <translation>代码的指令集相同，只是针对另一种芯片做了调优。</translation>
    </message>
    <message>
      <location filename="../resources/checks/workarounds.toml" />
      <source>Copy without the DMA engines</source>
      <translation>复制时不使用 DMA 引擎</translation>
    </message>
    <message>
      <location filename="../resources/checks/workarounds.toml" />
      <source>Copies to and from the GPU take its compute units, and can be slower.</source>
      <translation>与 GPU 之间的复制会占用其计算单元，且可能变慢。</translation>
    </message>
    <message>
      <location filename="../resources/checks/workarounds.toml" />
      <source>Wait without interrupts</source>
      <translation>等待时不使用中断</translation>
    </message>
    <message>
      <location filename="../resources/checks/workarounds.toml" />
      <source>A processor core stays busy while a program waits for the GPU.</source>
      <translation>程序等待 GPU 时，会有一个处理器核心持续忙碌。</translation>
    </message>
    <message>
      <location filename="../resources/checks/workarounds.toml" />
      <source>Multiply without hipBLASLt</source>
      <translation>矩阵乘法不使用 hipBLASLt</translation>
    </message>
    <message>
      <location filename="../resources/checks/workarounds.toml" />
      <source>Matrix products go through rocBLAS, which can be slower in half precision.</source>
      <translation>矩阵乘法将通过 rocBLAS 进行，半精度下可能较慢。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>AMD's packages for Python hold no development files unless they are asked for.</source>
      <translation>除非明确要求，AMD 的 Python 软件包不包含开发文件。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Install “rocm[devel]” of the same version from the same index, run “rocm-sdk init”, and point ROCM_PATH, ROCM_HOME and CMAKE_PREFIX_PATH at “rocm-sdk path --root”.</source>
      <translation>请从同一索引安装相同版本的“rocm[devel]”，运行“rocm-sdk init”，并将 ROCM_PATH、ROCM_HOME 和 CMAKE_PREFIX_PATH 指向“rocm-sdk path --root”给出的路径。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>The build needs ROCm's {missing}, which it cannot find.</source>
      <translation>构建需要 ROCm 的 {missing}，但找不到它。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Install ROCm's development files: rocm-hip-sdk from AMD's repository, or “rocm[devel]” and “rocm-sdk init” with AMD's packages for Python. Point ROCM_PATH and ROCM_HOME at that ROCm, and add its bin folder to PATH and its lib folder to LIBRARY_PATH.</source>
      <translation>请安装 ROCm 的开发文件：从 AMD 的软件源安装 rocm-hip-sdk；如果使用 AMD 的 Python 软件包，则安装“rocm[devel]”并运行“rocm-sdk init”。将 ROCM_PATH 和 ROCM_HOME 指向该 ROCm，再将其 bin 文件夹加入 PATH，lib 文件夹加入 LIBRARY_PATH。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Install {packages}, and build again.</source>
      <translation>请安装 {packages}，然后重新构建。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Install it with your distribution's package manager, and build again. On Debian and Ubuntu the package is {debian_packages}.</source>
      <translation>请用发行版的软件包管理器安装，然后重新构建。在 Debian 和 Ubuntu 上，该软件包是 {debian_packages}。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>The machine ran out of memory.</source>
      <translation>机器内存不足。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Run fewer jobs at once, close other programs, or add swap. A build without debug information needs much less for linking.</source>
      <translation>请减少同时运行的任务、关闭其他程序或增加交换空间。不含调试信息的构建在链接时所需内存少得多。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>The integrated GPU shares that memory. Start ComfyUI with --disable-mmap, --disable-pinned-memory and --cache-none, reserve little memory for graphics in the BIOS, or add swap.</source>
      <translation>集成显卡也共用这些内存。请用 --disable-mmap、--disable-pinned-memory 和 --cache-none 启动 ComfyUI，在 BIOS 中调小预留显存，或增加交换空间。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Start ComfyUI with --disable-pinned-memory and --cache-none, and on an integrated GPU with --disable-mmap. Or add swap.</source>
      <translation>请用 --disable-pinned-memory 和 --cache-none 启动 ComfyUI，使用集成显卡时再加上 --disable-mmap。也可以增加交换空间。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Use a smaller model or context, close other programs, or add swap. If it was a build, run fewer jobs at once.</source>
      <translation>请使用更小的模型或上下文，关闭其他程序，或增加交换空间。如果是在构建，请减少同时运行的任务数。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>The integrated GPU shares that memory. Reserve little memory for graphics in the BIOS, load models with --no-mmap, and use a smaller model or context. If it was a build, run fewer jobs at once.</source>
      <translation>集成显卡也共用这些内存。请在 BIOS 中调小预留显存，用 --no-mmap 加载模型，并使用更小的模型或上下文。如果是在构建，请减少同时运行的任务数。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Build with at most {fewer_jobs} at once; finished work is kept. Closing other programs or adding swap helps too.</source>
      <translation>构建时请最多同时运行 {fewer_jobs} 个任务；已完成的工作会保留。关闭其他程序或增加交换空间也有帮助。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>The compiler cannot find the standard C++ library.</source>
      <translation>编译器找不到 C++ 标准库。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>ROCm's clang uses the newest GCC on the system, whose C++ part is not installed. “clang++ -v” names its version; install that libstdc++ development package, such as libstdc++-12-dev.</source>
      <translation>ROCm 的 clang 使用系统中最新的 GCC，但其 C++ 部分未安装。“clang++ -v”会显示其版本；请安装对应的 libstdc++ 开发包，例如 libstdc++-12-dev。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>CMake 4 refuses a project that was written for a very old CMake.</source>
      <translation>CMake 4 拒绝处理为很旧的 CMake 编写的项目。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Let it try anyway with the variable below, or use CMake 3.</source>
      <translation>可设置下面的变量让它继续尝试，或使用 CMake 3。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>The project needs another version of CMake.</source>
      <translation>该项目需要其他版本的 CMake。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Install one that it supports; pip has every version, as the package cmake.</source>
      <translation>请安装它支持的版本；pip 的 cmake 软件包提供所有版本。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>The project needs CMake {version} or newer.</source>
      <translation>该项目需要 CMake {version} 或更新版本。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>The compiler or the sources do not support the GPU target.</source>
      <translation>编译器或源代码不支持该 GPU 目标架构。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Update the program, and use a ROCm release that knows this GPU, with its own compiler. Build only for your own target, and check its spelling. Or leave out the component that fails.</source>
      <translation>请更新程序，并使用能识别此 GPU 的 ROCm 版本及其自带的编译器。只为您自己的目标架构构建，并检查其拼写。或者去掉出错的组件。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>xformers holds no working code for this GPU.</source>
      <translation>xformers 不含可在此 GPU 上运行的代码。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Uninstall it, and use PyTorch's own attention (--use-pytorch-cross-attention in ComfyUI).</source>
      <translation>请卸载它，改用 PyTorch 自带的注意力实现（ComfyUI 中为 --use-pytorch-cross-attention）。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>flash-attention's default back end does not build for this GPU.</source>
      <translation>flash-attention 的默认后端无法为此 GPU 构建。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Build it with the variable below set, and with “pip install --no-build-isolation”; the variable must be set when it runs too. Or uninstall flash-attn, and use PyTorch's own attention (attn_implementation="sdpa").</source>
      <translation>请设置下面的变量，并用“pip install --no-build-isolation”构建；运行时也必须设置该变量。或者卸载 flash-attn，改用 PyTorch 自带的注意力实现（attn_implementation="sdpa"）。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>The compiler or the sources do not support {asked}.</source>
      <translation>编译器或源代码不支持 {asked}。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>The library is built with another Tensile than its sources expect.</source>
      <translation>构建该库所用的 Tensile 与其源代码要求的不一致。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Use the Tensile of the same release, remove any other from Python's path, and build from a clean folder.</source>
      <translation>请使用同一版本的 Tensile，从 Python 路径中移除其他版本，并在干净的文件夹中构建。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Tensile failed on the library's files, probably because it is not the Tensile that they were written for.</source>
      <translation>Tensile 处理该库的文件时失败，很可能是因为这些文件是为其他版本的 Tensile 编写的。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>The compiler is newer and stricter than these sources expect.</source>
      <translation>编译器比这些源代码预期的更新、更严格。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Take a newer release of the sources, or build with an older compiler by setting CC and CXX. Where a header is named, adding that #include also does.</source>
      <translation>请使用较新版本的源代码，或设置 CC 和 CXX 以使用较旧的编译器构建。如果消息指出了头文件，添加相应的 #include 也可以。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>The build needs {missing}, which it cannot find.</source>
      <translation>构建需要 {missing}，但找不到它。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Install the development package that holds it. If it is part of ROCm, build and install that part first, and add its folder to CMAKE_PREFIX_PATH.</source>
      <translation>请安装包含它的开发包。如果它属于 ROCm，请先构建并安装该部分，再将其文件夹加入 CMAKE_PREFIX_PATH。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>The sources are being built for NVIDIA, and need {missing}.</source>
      <translation>源代码正在针对 NVIDIA 构建，需要 {missing}。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Choose their HIP or ROCm back end, with the ROCm build of PyTorch installed first and --no-build-isolation. Some packages have none.</source>
      <translation>请先安装 ROCm 版的 PyTorch，再选择其 HIP 或 ROCm 后端，并加上 --no-build-isolation。有些软件包没有这类后端。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>The build needs software that it cannot find.</source>
      <translation>找不到构建所需的软件。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>CMake cannot find {missing}.</source>
      <translation>CMake 找不到 {missing}。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Install its development package. If it is part of ROCm, install or build that part, and point ROCM_PATH and CMAKE_PREFIX_PATH at its folder. AMD's packages for Python need “rocm[devel]” and “rocm-sdk init”.</source>
      <translation>请安装它的开发包。如果它是 ROCm 的一部分，请安装或构建该部分，并将 ROCM_PATH 和 CMAKE_PREFIX_PATH 指向其文件夹。AMD 的 Python 软件包需要“rocm[devel]”和“rocm-sdk init”。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Install it, and build again. If it is installed, the build does not look where it is.</source>
      <translation>请安装它，然后重新构建。如果已安装，说明构建没有搜索它所在的位置。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Install what the message names, with its development files, and build again.</source>
      <translation>请安装消息中提到的软件及其开发文件，然后重新构建。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>The sources probably predate this compiler.</source>
      <translation>这些源代码很可能早于此编译器。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Take a newer release of the sources, or build with an older compiler by setting CC and CXX. For C, adding -std=gnu17 to CFLAGS often does.</source>
      <translation>请使用较新版本的源代码，或设置 CC 和 CXX 以使用较旧的编译器构建。对于 C，在 CFLAGS 中加入 -std=gnu17 通常即可。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>A file was built, but uses symbols that nothing defines, so it would fail when it is loaded.</source>
      <translation>文件已构建，但使用了未定义的符号，加载时会失败。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Reset the package, in case older files spoiled its build. If another program supplies those symbols, install again with --no-audit.</source>
      <translation>请重置该软件包，以防旧文件破坏了构建。如果这些符号由另一个程序提供，请加上 --no-audit 重新安装。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>The build picked up a library of another ROCm on this machine.</source>
      <translation>构建时用到了本机上另一个 ROCm 的库。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Remove the other ROCm's development packages, then reset the package. Two releases in one program tend to crash.</source>
      <translation>请移除另一个 ROCm 的开发包，然后重置该软件包。一个程序中混用两个版本容易崩溃。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>The compiler is from a later ROCm than the HIP headers or the sources.</source>
      <translation>编译器所属的 ROCm 版本比 HIP 头文件或源代码的新。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>If the path in the message is /usr/include/hip, remove the distribution's older HIP (libamdhip64-dev and hipcc), and configure in a clean folder. Otherwise update the sources.</source>
      <translation>如果消息中的路径是 /usr/include/hip，请移除发行版的旧版 HIP（libamdhip64-dev 和 hipcc），并在干净的文件夹中重新配置。否则请更新源代码。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>The sources were written for an earlier ROCm.</source>
      <translation>源代码是为较早的 ROCm 编写的。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Update them to a version that supports ROCm 7, or build them with the ROCm that they name.</source>
      <translation>请将源代码更新到支持 ROCm 7 的版本，或用其指定的 ROCm 构建。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>The checks in GCC's C++ library cannot be compiled for a GPU.</source>
      <translation>GCC 的 C++ 库中的检查代码无法为 GPU 编译。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Build with optimisation, and with “-U_GLIBCXX_ASSERTIONS -D_GLIBCXX_NO_ASSERTIONS” among the HIP flags. Or use the headers of GCC 14, with --gcc-install-dir, or a later ROCm.</source>
      <translation>请开启优化构建，并在 HIP 编译选项中加入“-U_GLIBCXX_ASSERTIONS -D_GLIBCXX_NO_ASSERTIONS”。或者通过 --gcc-install-dir 使用 GCC 14 的头文件，或使用更新的 ROCm。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Some code was not compiled to be position-independent.</source>
      <translation>部分代码未编译为位置无关代码。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Configure with -DCMAKE_POSITION_INDEPENDENT_CODE=ON, in a clean folder, or add -fPIC to the HIP flags.</source>
      <translation>请在干净的文件夹中用 -DCMAKE_POSITION_INDEPENDENT_CODE=ON 配置，或在 HIP 编译选项中加入 -fPIC。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Join the groups render and video on the host, and start the container with “--device /dev/kfd --device /dev/dri --group-add keep-groups”, which needs the crun runtime. Under SELinux, also set the boolean container_use_devices.</source>
      <translation>请在宿主机上加入 render 和 video 组，并用“--device /dev/kfd --device /dev/dri --group-add keep-groups”启动容器，这需要 crun 运行时。在 SELinux 下，还需开启布尔值 container_use_devices。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Start the container with “--device /dev/kfd --device /dev/dri”, and with “--group-add” and the number of the group that owns /dev/kfd on the host. Rootless Podman takes “--group-add keep-groups” with crun; rootless Docker and LXC need the group mapped in /etc/subgid. Under SELinux, also set the boolean container_use_devices.</source>
      <translation>启动容器时请加上“--device /dev/kfd --device /dev/dri”，并用“--group-add”指定宿主机上 /dev/kfd 所属组的编号。无 root 权限的 Podman 请配合 crun 使用“--group-add keep-groups”；无 root 权限的 Docker 和 LXC 需要在 /etc/subgid 中映射该组。在 SELinux 下，还需开启布尔值 container_use_devices。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Ollama's user may not open the GPU's device files.</source>
      <translation>运行 Ollama 的用户无权打开 GPU 的设备文件。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Add the service's user to the groups render and video, and restart the service. In a container, add the host's number of the render group with --group-add.</source>
      <translation>请将该服务的用户加入 render 和 video 组，然后重启服务。在容器中，请用 --group-add 添加宿主机上 render 组的编号。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Secure Boot refuses the driver that DKMS built.</source>
      <translation>安全启动拒绝了 DKMS 构建的驱动。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Remove amdgpu-dkms and use your distribution's signed driver. Or enrol the DKMS key with the command below (on Ubuntu it is /var/lib/shim-signed/mok/MOK.der), restart, and confirm it. Turning Secure Boot off also works.</source>
      <translation>请移除 amdgpu-dkms，改用发行版的已签名驱动。或用下面的命令注册 DKMS 密钥（在 Ubuntu 上为 /var/lib/shim-signed/mok/MOK.der），重启后确认。关闭安全启动也可以。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Secure Boot is on, and probably refuses the driver.</source>
      <translation>安全启动已开启，很可能拒绝了该驱动。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Remove amdgpu-dkms and use your distribution's signed driver, or enrol the DKMS key with mokutil.</source>
      <translation>请移除 amdgpu-dkms，改用发行版的已签名驱动，或用 mokutil 注册 DKMS 密钥。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>DKMS cannot build the driver without the kernel's headers.</source>
      <translation>缺少内核头文件，DKMS 无法构建驱动。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Install the headers of the running kernel, and then the driver again. The kernel's own amdgpu driver needs no DKMS, and is usually enough.</source>
      <translation>请安装当前运行内核的头文件，然后重新安装驱动。内核自带的 amdgpu 驱动不需要 DKMS，通常已经够用。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The module vendor-reset does not build for this kernel.</source>
      <translation>无法为此内核构建 vendor-reset 模块。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Update vendor-reset from its repository, and build it again.</source>
      <translation>请从其仓库更新 vendor-reset，然后重新构建。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>AMD's DKMS driver does not build for this kernel.</source>
      <translation>无法为此内核构建 AMD 的 DKMS 驱动。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Remove amdgpu-dkms: the kernel's own driver is usually enough, and amdgpu-install leaves it alone with --no-dkms. Otherwise use a release of amdgpu-dkms that lists this kernel.</source>
      <translation>请移除 amdgpu-dkms：内核自带的驱动通常已经够用，amdgpu-install 加上 --no-dkms 就不会改动它。否则请使用明确支持此内核的 amdgpu-dkms 版本。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The card's slot has no PCIe atomics, which ROCm needs for it.</source>
      <translation>显卡所在插槽不支持 PCIe 原子操作，而 ROCm 在此显卡上需要它。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Move the card to a PCIe 3.0 or newer slot that is wired to the CPU, without a riser. In a virtual machine, the host must pass atomics through.</source>
      <translation>请将显卡插到直连 CPU 的 PCIe 3.0 或更新的插槽，不要使用转接卡。在虚拟机中，需要由宿主机透传原子操作。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The card's slot has no PCIe atomics, which some GPU programs need.</source>
      <translation>显卡所在插槽不支持 PCIe 原子操作，而某些 GPU 程序需要它。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Try a PCIe 3.0 or newer slot that is wired to the CPU, without a riser.</source>
      <translation>请试试直连 CPU 的 PCIe 3.0 或更新的插槽，不要使用转接卡。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>This user may not open the GPU's device files.</source>
      <translation>此用户无权打开 GPU 的设备文件。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Join the groups that own /dev/kfd and /dev/dri/renderD*, usually render and video, then log out and in again; a service's user needs them too. A container needs both devices, and the host's number of that group in --group-add. Rootless Podman takes “--group-add keep-groups” with crun; rootless Docker and LXC need the group mapped in /etc/subgid.</source>
      <translation>请加入 /dev/kfd 和 /dev/dri/renderD* 所属的组（通常是 render 和 video），然后注销并重新登录；运行服务的用户也需要加入。容器需要这两个设备，并在 --group-add 中指定该组在宿主机上的编号。无 root 权限的 Podman 请配合 crun 使用“--group-add keep-groups”；无 root 权限的 Docker 和 LXC 需要在 /etc/subgid 中映射该组。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The kernel cannot load the amdgpu driver.</source>
      <translation>内核无法加载 amdgpu 驱动。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The driver does not fit this kernel, or a module that it needs is absent. Install this kernel's extra modules (linux-modules-extra on Ubuntu), and remove any amdgpu-dkms that was built for another kernel.</source>
      <translation>驱动与此内核不匹配，或缺少它所需的模块。请安装此内核的额外模块（Ubuntu 上为 linux-modules-extra），并移除为其他内核构建的 amdgpu-dkms。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The driver lacks this GPU's firmware.</source>
      <translation>驱动缺少此 GPU 的固件。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Install a current linux-firmware (firmware-amd-graphics on Debian), rebuild the boot image, and restart.</source>
      <translation>请安装最新的 linux-firmware（Debian 上为 firmware-amd-graphics），重新生成引导镜像，然后重启。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The driver could not start this GPU.</source>
      <translation>驱动无法启动此 GPU。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>A newer kernel with current linux-firmware is the usual cure; if it began with an update, go back. Remove any nomodeset option. A card that was passed to a virtual machine may not have been reset: restart the host, bind it to vfio-pci from boot, and try with Resizable BAR off.</source>
      <translation>通常换用较新的内核和最新的 linux-firmware 即可解决；如果问题是更新后出现的，请回退。请移除所有 nomodeset 选项。直通给虚拟机的显卡可能未被重置：请重启宿主机，开机时就将显卡绑定到 vfio-pci，并尝试关闭 Resizable BAR。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The firmware gave this GPU no address space, so the driver could not start it.</source>
      <translation>固件没有为此 GPU 分配地址空间，因此驱动无法启动它。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Enable Above 4G Decoding and Resizable BAR in the firmware's settings, and disable CSM. If that is not enough, add the kernel parameter pci=realloc. A virtual machine needs UEFI and a large 64-bit MMIO window.</source>
      <translation>请在固件设置中启用 Above 4G Decoding 和 Resizable BAR，并禁用 CSM。如果仍不行，请添加内核参数 pci=realloc。虚拟机需要 UEFI 和较大的 64 位 MMIO 窗口。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The driver cannot read the GPU's video BIOS, as often happens in a virtual machine.</source>
      <translation>驱动无法读取 GPU 的显卡 BIOS，这在虚拟机中很常见。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Give the virtual machine a copy of it (romfile in QEMU and Proxmox); an integrated GPU always needs one, taken from the host. Use q35 with UEFI, and keep the host from using the GPU. Without a virtual machine, disable CSM and enable Above 4G Decoding.</source>
      <translation>请为虚拟机提供一份副本（QEMU 和 Proxmox 中的 romfile）；集成显卡总是需要它，且须从宿主机提取。请使用 q35 和 UEFI，并且不要让宿主机使用该 GPU。如果没有使用虚拟机，请禁用 CSM 并启用 Above 4G Decoding。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The amdgpu driver is not running.</source>
      <translation>amdgpu 驱动未运行。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Load it with the command below. If that fails, its message and the kernel log say why. Look also for a “blacklist amdgpu” line in /etc/modprobe.d, and in “lspci -k” for vfio-pci holding the card. WSL has no such driver, and needs none.</source>
      <translation>请用下面的命令加载它。如果失败，命令的消息和内核日志会说明原因。另请查看 /etc/modprobe.d 中是否有“blacklist amdgpu”这一行，并用“lspci -k”查看显卡是否被 vfio-pci 占用。WSL 没有此驱动，也不需要。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>WSL has no amdgpu driver, and needs none.</source>
      <translation>WSL 没有 amdgpu 驱动，也不需要。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Windows owns the GPU, so rocm-smi, amd-smi and modprobe do not work here. Install AMD's current Windows driver and librocdxg, and check with rocminfo. Before ROCm 7.13, also set HSA_ENABLE_DXG_DETECTION=1.</source>
      <translation>GPU 由 Windows 管理，因此 rocm-smi、amd-smi 和 modprobe 在这里无法使用。请安装 AMD 最新的 Windows 驱动和 librocdxg，并用 rocminfo 检查。ROCm 7.13 之前的版本还需设置 HSA_ENABLE_DXG_DETECTION=1。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The container cannot reach the GPU.</source>
      <translation>容器无法访问 GPU。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The driver must run on the host, and the container must be started with “--device /dev/kfd --device /dev/dri”.</source>
      <translation>驱动必须在宿主机上运行，且容器必须使用“--device /dev/kfd --device /dev/dri”启动。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The amdgpu driver is loaded, but offers no GPU for computing.</source>
      <translation>amdgpu 驱动已加载，但未提供可用于计算的 GPU。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Loading it again does nothing. In a container, pass “--device /dev/kfd --device /dev/dri”. Otherwise the kernel log says why the GPU was left out: most often the kernel or linux-firmware is too old for it, or amdgpu-dkms does not fit. After a GPU fault, or a change of driver, restart the machine.</source>
      <translation>重新加载驱动没有用。在容器中，请传入“--device /dev/kfd --device /dev/dri”。其他情况下，内核日志会说明该 GPU 被排除的原因：最常见的是内核或 linux-firmware 对它来说太旧，或 amdgpu-dkms 不匹配。发生 GPU 故障或更换驱动后，请重启机器。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>This user probably may not open the GPU's device files.</source>
      <translation>此用户很可能无权打开 GPU 的设备文件。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Join the groups that own /dev/kfd and /dev/dri/renderD*, which are usually render and video, then log out and in again.</source>
      <translation>请加入 /dev/kfd 和 /dev/dri/renderD* 所属的组（通常是 render 和 video），然后注销并重新登录。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The GPU did not wake up after the driver had put it to sleep.</source>
      <translation>驱动让 GPU 休眠后，它未能唤醒。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Restart the machine, with the kernel parameter amdgpu.runpm=0, which keeps an idle GPU awake. If it happens after the whole machine has slept, update the kernel, linux-firmware and the BIOS, or try the other sleep mode. If it began with an update, boot the earlier kernel.</source>
      <translation>请加上内核参数 amdgpu.runpm=0 重启机器，它能让空闲的 GPU 保持唤醒。如果问题发生在整机睡眠之后，请更新内核、linux-firmware 和 BIOS，或尝试另一种睡眠模式。如果问题是更新后出现的，请用之前的内核启动。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The GPU did not wake up with the machine.</source>
      <translation>GPU 未随机器一同唤醒。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Restart the machine. This is most often a fault of one kernel: boot the earlier or the long-term one, or update it with linux-firmware and the BIOS. Stop GPU programs before sleep, so that the GPU's memory fits into free system memory. Try the other sleep mode (mem_sleep_default=deep or s2idle), and amdgpu.runpm=0.</source>
      <translation>请重启机器。这多半是某个内核版本的问题：请用之前的内核或长期支持内核启动，或将内核连同 linux-firmware 和 BIOS 一起更新。请在睡眠前停止 GPU 程序，使空闲的系统内存能容纳显存中的内容。请尝试另一种睡眠模式（mem_sleep_default=deep 或 s2idle）以及 amdgpu.runpm=0。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Loading a model from a mapped file has stalled in the driver.</source>
      <translation>从映射文件加载模型时在驱动中停滞了。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Load it without mapping: --no-mmap for llama.cpp, use_mmap false for Ollama, --disable-mmap for ComfyUI. On an integrated GPU, also reserve little memory for it in the BIOS, and unset GGML_CUDA_ENABLE_UNIFIED_MEMORY.</source>
      <translation>加载时请关闭内存映射：llama.cpp 用 --no-mmap，Ollama 将 use_mmap 设为 false，ComfyUI 用 --disable-mmap。使用集成显卡时，还请在 BIOS 中调小预留显存，并取消设置 GGML_CUDA_ENABLE_UNIFIED_MEMORY。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>ROCm could not start on the GPU.</source>
      <translation>ROCm 无法在 GPU 上启动。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Loading the driver again does nothing. See that you are in the groups render and video. If the kernel log shows a failed resume, restart with the kernel parameter amdgpu.runpm=0. Otherwise the kernel's driver is too old for this ROCm, or ROCm for this GPU.</source>
      <translation>重新加载驱动没有用。请确认您在 render 和 video 组中。如果内核日志显示唤醒失败，请加上内核参数 amdgpu.runpm=0 重启。否则就是内核的驱动对此 ROCm 来说太旧，或 ROCm 对此 GPU 来说太旧。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>ROCm finds no GPU that it can use under WSL.</source>
      <translation>ROCm 在 WSL 下找不到可用的 GPU。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Use ROCm 7.2.1 or later with librocdxg and AMD's current Windows driver, on Windows 11 and a card that AMD lists for WSL; of earlier releases, only some support WSL. Before ROCm 7.13, also set HSA_ENABLE_DXG_DETECTION=1.</source>
      <translation>请在 Windows 11 上使用 ROCm 7.2.1 或更新版本，配合 librocdxg 和 AMD 最新的 Windows 驱动，且显卡须在 AMD 的 WSL 支持列表中；更早的版本只有部分支持 WSL。ROCm 7.13 之前的版本还需设置 HSA_ENABLE_DXG_DETECTION=1。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>ROCm could not start in the container.</source>
      <translation>ROCm 无法在容器中启动。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Pass /dev/kfd and the whole of /dev/dri: a rootless container cannot be given only some GPUs, so choose with ROCR_VISIBLE_DEVICES. Add “--group-add keep-groups” for Podman, and “--security-opt seccomp=unconfined”; under SELinux, set the boolean container_use_devices.</source>
      <translation>请传入 /dev/kfd 和整个 /dev/dri：无 root 权限的容器不能只获得部分 GPU，因此请用 ROCR_VISIBLE_DEVICES 选择。请加上“--group-add keep-groups”（用于 Podman）和“--security-opt seccomp=unconfined”；在 SELinux 下，请开启布尔值 container_use_devices。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>A GPU's slot probably has no PCIe atomics, which RCCL and some kernels need.</source>
      <translation>某个 GPU 的插槽很可能不支持 PCIe 原子操作，而 RCCL 和某些核函数需要它。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Use slots that are wired to the CPU and not to the chipset. In a virtual machine, pass the card as one function, without its audio, directly on a PCIe root port of a q35 machine, with a current QEMU. Otherwise go back to the RCCL of ROCm 7.1, or use one GPU.</source>
      <translation>请使用直连 CPU 而非连接芯片组的插槽。在虚拟机中，请使用最新的 QEMU，将显卡作为单功能设备（不带音频）直接挂在 q35 虚拟机的 PCIe 根端口上。如果仍不行，请回退到 ROCm 7.1 的 RCCL，或只用一个 GPU。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The machine could not sleep, because the GPU's memory did not fit into the free system memory.</source>
      <translation>机器无法睡眠，因为空闲的系统内存容纳不下显存中的内容。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Stop GPU programs or unload their models before it sleeps, Ollama's service included. Update the kernel, and leave more system memory free than the GPU holds.</source>
      <translation>请在睡眠前停止 GPU 程序或卸载其模型，包括 Ollama 服务。请更新内核，并让空闲的系统内存多于已占用的显存。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The driver keeps restoring memory that the kernel has moved or swapped out.</source>
      <translation>驱动在反复恢复被内核移动或换出的内存。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Load models without mapping (--no-mmap for llama.cpp, --disable-mmap for ComfyUI), leave more system memory free, and update the kernel.</source>
      <translation>加载模型时请关闭内存映射（llama.cpp 用 --no-mmap，ComfyUI 用 --disable-mmap），留出更多空闲的系统内存，并更新内核。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The driver was given work for a process that had ended, which is a fault of some kernels.</source>
      <translation>驱动收到了属于已结束进程的任务，这是某些内核的缺陷。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Update the kernel; 6.17.8 is reported to fix it. Or boot an earlier one. If it began with an update of the program, such as Ollama, go back to the version before.</source>
      <translation>请更新内核；据报告 6.17.8 已修复此问题。也可以用较早的内核启动。如果问题是更新程序（例如 Ollama）后出现的，请回退到之前的版本。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The GPU did not go to sleep or wake up with the machine.</source>
      <translation>GPU 未能随机器一起睡眠或唤醒。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The GPU did not answer after it was started, most often on waking from sleep.</source>
      <translation>GPU 启动后没有响应，这多发生在从睡眠中唤醒时。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The log ends after the machine began to sleep; perhaps it never woke up.</source>
      <translation>日志在机器开始睡眠后结束；机器可能再也没有唤醒。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The GPU dropped off the PCIe bus.</source>
      <translation>GPU 从 PCIe 总线上掉线了。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Turn the machine off and on, with the kernel parameters amdgpu.runpm=0 and pcie_aspm=off. Update the BIOS, and set the slot to a lower PCIe generation there. Check the card's power cables, and any riser or dock.</source>
      <translation>请关机后再开机，并加上内核参数 amdgpu.runpm=0 和 pcie_aspm=off。请更新 BIOS，并在其中将插槽设为较低的 PCIe 代数。请检查显卡的电源线，以及所用的转接卡或扩展坞。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The IOMMU blocked the GPU's access to memory.</source>
      <translation>IOMMU 阻止了 GPU 访问内存。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Add the kernel parameter iommu=pt, or amd_iommu=off. With several GPUs, also turn direct transfers off: NCCL_P2P_DISABLE=1, or -DGGML_CUDA_NO_PEER_COPY=ON for llama.cpp.</source>
      <translation>请添加内核参数 iommu=pt 或 amd_iommu=off。如果有多个 GPU，还请关闭直接传输：设置 NCCL_P2P_DISABLE=1，llama.cpp 则用 -DGGML_CUDA_NO_PEER_COPY=ON。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The driver could not pin the program's memory.</source>
      <translation>驱动无法锁定程序的内存。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>This kernel parameter is not the one that sets the GPU's share of system memory.</source>
      <translation>设置 GPU 可用系统内存份额的并不是这个内核参数。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Use ttm.pages_limit, in pages of 4 KiB; with amdgpu-dkms its name is amdttm.pages_limit. Reserve little memory for graphics in the BIOS.</source>
      <translation>请使用 ttm.pages_limit，单位是页（每页 4 KiB）；使用 amdgpu-dkms 时，它名为 amdttm.pages_limit。请在 BIOS 中调小预留显存。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The machine could not sleep, because a program did not stop.</source>
      <translation>机器无法睡眠，因为某个程序没有停下来。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The lines after this one name it. If it uses the GPU, stop it or unload its models before sleep, Ollama's service included. Update the kernel, or boot the earlier one if it began with an update.</source>
      <translation>后面几行会指出是哪个程序。如果它在使用 GPU，请在睡眠前停止它或卸载其模型，Ollama 服务也不例外。请更新内核；如果问题是更新后出现的，请用之前的内核启动。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The machine slept only lightly, because a device stayed awake.</source>
      <translation>机器只进入了浅度睡眠，因为某个设备一直处于唤醒状态。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Update the BIOS, the kernel and linux-firmware, or boot the earlier kernel if it began with an update. Take amd_iommu=off out of the kernel's parameters if it is there, and stop GPU programs before sleep.</source>
      <translation>请更新 BIOS、内核和 linux-firmware；如果问题是更新后出现的，请用之前的内核启动。如果内核参数中有 amd_iommu=off，请将其去掉，并在睡眠前停止 GPU 程序。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The part of the GPU that drives the displays stopped answering.</source>
      <translation>GPU 中负责显示输出的部分停止了响应。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Restart the machine, and update the kernel and linux-firmware, or go back if it began with an update of either. On a laptop, turn off the panel's self-refresh with the kernel parameter amdgpu.dcdebugmask=0x10. Turning off a variable refresh rate may also help.</source>
      <translation>请重启机器，并更新内核和 linux-firmware；如果问题是更新其中之一后出现的，请回退。在笔记本电脑上，请用内核参数 amdgpu.dcdebugmask=0x10 关闭屏幕自刷新。关闭可变刷新率也可能有帮助。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The kernel is stuck waiting for the GPU's driver.</source>
      <translation>内核在等待 GPU 驱动时卡住了。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Restart the machine. This is most often a fault of one kernel: update it with linux-firmware, or boot the earlier or the long-term one. If it began with an update of the program, such as Ollama, go back to the version before.</source>
      <translation>请重启机器。这多半是某个内核版本的问题：请将内核连同 linux-firmware 一起更新，或用之前的内核或长期支持内核启动。如果问题是更新程序（例如 Ollama）后出现的，请回退到之前的版本。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The driver took a queue from a GPU program, which matters only if the GPU misbehaves.</source>
      <translation>驱动收回了某个 GPU 程序的队列，但只有 GPU 工作异常时才需要关注。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>This also happens when a program ends. If the GPU hangs, run fewer GPU programs at once, and update the kernel, linux-firmware and ROCm. Remove amdgpu-dkms, and try the kernel parameter amdgpu.cwsr_enable=0.</source>
      <translation>程序结束时也会出现这种情况。如果 GPU 卡死，请减少同时运行的 GPU 程序，并更新内核、linux-firmware 和 ROCm。请移除 amdgpu-dkms，并尝试内核参数 amdgpu.cwsr_enable=0。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Ollama leaves out one GPU, and runs on another.</source>
      <translation>Ollama 排除了一个 GPU，正在另一个 GPU 上运行。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Nothing is wrong, unless you wanted the one that this line names.</source>
      <translation>这不是问题，除非您想用的正是此行提到的 GPU。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Ollama's own ROCm holds no code for this GPU, or could not start it.</source>
      <translation>Ollama 自带的 ROCm 不含适用于此 GPU 的代码，或无法启动它。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Update Ollama with its ROCm archive, or go back a version if it began with an update. If the GPU is newer than the kernel, update that and linux-firmware too. Or set HSA_OVERRIDE_GFX_VERSION to a close relative that Ollama supports, such as 10.3.0 for an RX 6700. Otherwise use its Vulkan back end.</source>
      <translation>请更新 Ollama 及其 ROCm 压缩包；如果问题是更新后出现的，请回退一个版本。如果 GPU 比内核新，还请更新内核和 linux-firmware。也可以将 HSA_OVERRIDE_GFX_VERSION 设为 Ollama 支持的相近型号，例如 RX 6700 设为 10.3.0。如果仍不行，请使用其 Vulkan 后端。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Ollama holds no code for {target}.</source>
      <translation>Ollama 不含适用于 {target} 的代码。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>This GPU can run a close relative's code, with HSA_OVERRIDE_GFX_VERSION.</source>
      <translation>设置 HSA_OVERRIDE_GFX_VERSION 后，此 GPU 可以运行相近型号的代码。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>This Ollama holds no code for gfx1103.</source>
      <translation>此 Ollama 不含适用于 gfx1103 的代码。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Update Ollama, or use its Vulkan back end with OLLAMA_VULKAN=1. The override below has also worked, though it can hang this GPU. From 0.30 on, OLLAMA_IGPU_ENABLE=1 is needed as well.</source>
      <translation>请更新 Ollama，或通过 OLLAMA_VULKAN=1 使用其 Vulkan 后端。下面的覆盖设置也曾奏效，但可能使此 GPU 卡死。从 0.30 起，还需要设置 OLLAMA_IGPU_ENABLE=1。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Ollama no longer holds code for {target}.</source>
      <translation>Ollama 已不再包含适用于 {target} 的代码。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Use its Vulkan back end, or go back to an Ollama that had this GPU, such as 0.12.3.</source>
      <translation>请使用其 Vulkan 后端，或回退到支持此 GPU 的 Ollama 版本，例如 0.12.3。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Ollama leaves out the integrated GPU unless it is told otherwise.</source>
      <translation>Ollama 默认不使用集成显卡。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Turn it on with a variable.</source>
      <translation>请设置下面的变量来启用它。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Ollama leaves out the integrated GPU, for which the BIOS reserves little memory.</source>
      <translation>Ollama 没有使用集成显卡，BIOS 为它预留的显存很少。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Update Ollama, which then counts shared memory too, and set OLLAMA_IGPU_ENABLE=1 in its service. Or give the graphics more memory in the firmware's settings.</source>
      <translation>请更新 Ollama（新版会将共享内存也计算在内），并在其服务中设置 OLLAMA_IGPU_ENABLE=1。或者在固件设置中为集成显卡分配更多内存。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Ollama was installed without its ROCm libraries.</source>
      <translation>安装 Ollama 时未安装其 ROCm 库。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Unpack ollama-linux-amd64-rocm over it, install your distribution's ollama-rocm, or use the image ollama/ollama:rocm. Then restart it.</source>
      <translation>请将 ollama-linux-amd64-rocm 解压到其安装位置，或安装发行版的 ollama-rocm，或使用镜像 ollama/ollama:rocm。然后重启它。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Ollama's ROCm crashed or hung while it looked for GPUs, so models run on the CPU.</source>
      <translation>Ollama 的 ROCm 在查找 GPU 时崩溃或卡死，因此模型在 CPU 上运行。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Update Ollama, removing its old lib/ollama folder first, or go back a version if it began with an update; 0.12.3 still ran Vega cards. An RX 6600 or 6700 needs HSA_OVERRIDE_GFX_VERSION=10.3.0; on other GPUs, take that and any …_VISIBLE_DEVICES out of its service. On a new GPU, update the kernel and linux-firmware, and remove amdgpu-dkms. Its Vulkan back end works meanwhile.</source>
      <translation>请先删除 Ollama 旧的 lib/ollama 文件夹，再更新它；如果问题是更新后出现的，请回退一个版本；0.12.3 仍支持 Vega 显卡。RX 6600 或 6700 需要 HSA_OVERRIDE_GFX_VERSION=10.3.0；其他 GPU 则请从其服务中移除该变量和所有 …_VISIBLE_DEVICES 变量。如果是新款 GPU，请更新内核和 linux-firmware，并移除 amdgpu-dkms。在此期间可以使用其 Vulkan 后端。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Ollama found no GPU, so models run on the CPU.</source>
      <translation>Ollama 未找到 GPU，因此模型在 CPU 上运行。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Install its ROCm part (ollama-linux-amd64-rocm, or the package ollama-rocm), add the user ollama to the groups render and video, and restart the service. Update Ollama, or go back a version if it began with an update. An integrated GPU needs OLLAMA_IGPU_ENABLE=1 in the service. GPUs that its ROCm lacks need OLLAMA_VULKAN=1, or an override such as HSA_OVERRIDE_GFX_VERSION=10.3.0.</source>
      <translation>请安装其 ROCm 部分（ollama-linux-amd64-rocm，或软件包 ollama-rocm），将用户 ollama 加入 render 和 video 组，然后重启服务。请更新 Ollama；如果问题是更新后出现的，请回退一个版本。集成显卡需要在服务中设置 OLLAMA_IGPU_ENABLE=1。其 ROCm 不支持的 GPU 需要 OLLAMA_VULKAN=1，或 HSA_OVERRIDE_GFX_VERSION=10.3.0 之类的覆盖设置。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Ollama found no GPU, probably because OLLAMA_LLM_LIBRARY names a library that it does not have.</source>
      <translation>Ollama 未找到 GPU，很可能是因为 OLLAMA_LLM_LIBRARY 指定了它没有的库。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Its ROCm folder now has a version in its name, and Ollama chooses by itself.</source>
      <translation>它的 ROCm 文件夹名称现在带有版本号，而且 Ollama 会自行选择。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>The program sees no GPU under WSL.</source>
      <translation>程序在 WSL 下看不到 GPU。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Unpack ollama-linux-amd64-rocm over Ollama, which its installer leaves out here, and install librocdxg and AMD's current Windows driver.</source>
      <translation>请将 ollama-linux-amd64-rocm 解压到 Ollama 的安装位置（其安装程序在此环境下不会安装它），并安装 librocdxg 和 AMD 最新的 Windows 驱动。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Ollama found no GPU, probably because {hiding} hides it.</source>
      <translation>Ollama 未找到 GPU，很可能是被 {hiding} 隐藏了。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>GPUs count from 0, and Ollama chooses among them by itself.</source>
      <translation>GPU 从 0 开始编号，Ollama 会自行从中选择。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Use a current image ollama/ollama:rocm, or the one before if it began with an update. Start it with “--device /dev/kfd --device /dev/dri” and the host's render group (“--group-add keep-groups” under rootless Podman). Under SELinux, set the boolean container_use_devices. An integrated GPU needs “-e OLLAMA_IGPU_ENABLE=1”. GPUs that its ROCm lacks need “-e OLLAMA_VULKAN=1”, or an override such as HSA_OVERRIDE_GFX_VERSION=10.3.0.</source>
      <translation>请使用最新的 ollama/ollama:rocm 镜像；如果问题是更新后出现的，请用之前的镜像。启动时请加上“--device /dev/kfd --device /dev/dri”和宿主机的 render 组（无 root 权限的 Podman 用“--group-add keep-groups”）。在 SELinux 下，请开启布尔值 container_use_devices。集成显卡需要“-e OLLAMA_IGPU_ENABLE=1”。其 ROCm 不支持的 GPU 需要“-e OLLAMA_VULKAN=1”，或 HSA_OVERRIDE_GFX_VERSION=10.3.0 之类的覆盖设置。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>llama.cpp found no GPU back end, so it runs on the CPU.</source>
      <translation>llama.cpp 未找到 GPU 后端，因此在 CPU 上运行。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Build it with -DGGML_HIP=ON; the older LLAMA_HIPBLAS and GGML_HIPBLAS are ignored. A prebuilt program needs ROCm's libraries, of the release that it names, on LD_LIBRARY_PATH: “ldd libggml-hip.so” shows what is missing. Your user, or the container, must also be able to open /dev/kfd and /dev/dri.</source>
      <translation>请用 -DGGML_HIP=ON 构建；旧的 LLAMA_HIPBLAS 和 GGML_HIPBLAS 会被忽略。预编译的程序要求 LD_LIBRARY_PATH 中有它指定版本的 ROCm 库：“ldd libggml-hip.so”可显示缺少什么。您的用户或容器还必须有权打开 /dev/kfd 和 /dev/dri。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>llama.cpp's flash attention does not work on this GPU.</source>
      <translation>llama.cpp 的 flash attention 在此 GPU 上无法工作。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Run with “--flash-attn off”. Or build a current llama.cpp for this GPU's own target, with GGML_HIP_ROCWMMA_FATTN off and without HSA_OVERRIDE_GFX_VERSION; for a quantised cache, with GGML_CUDA_FA_ALL_QUANTS on. Its Vulkan build has a flash attention of its own.</source>
      <translation>请加上“--flash-attn off”运行。或者针对此 GPU 自身的目标架构构建最新的 llama.cpp，关闭 GGML_HIP_ROCWMMA_FATTN，且不要设置 HSA_OVERRIDE_GFX_VERSION；如果使用量化缓存，请开启 GGML_CUDA_FA_ALL_QUANTS。其 Vulkan 版有自己的 flash attention 实现。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Ollama's flash attention does not work on this GPU.</source>
      <translation>Ollama 的 flash attention 在此 GPU 上无法工作。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Update Ollama, or turn flash attention off.</source>
      <translation>请更新 Ollama，或关闭 flash attention。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>The model is newer than the program.</source>
      <translation>模型比程序新。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Update llama.cpp or Ollama; a few models need their maker's own fork. If that does not help, download the model again. The GPU and ROCm are not at fault.</source>
      <translation>请更新 llama.cpp 或 Ollama；少数模型需要使用其开发者自己的分支版本。如果无效，请重新下载模型。问题不在 GPU 和 ROCm。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>The model does not fit into the memory that Ollama sees.</source>
      <translation>Ollama 能看到的内存容纳不下该模型。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Use a smaller model or a shorter context (OLLAMA_CONTEXT_LENGTH), and see that Ollama uses the GPU. On an integrated GPU, update Ollama or use its Vulkan back end, reserve little memory for graphics in the BIOS, and raise the kernel parameter ttm.pages_limit.</source>
      <translation>请使用更小的模型或更短的上下文（OLLAMA_CONTEXT_LENGTH），并确认 Ollama 在使用 GPU。使用集成显卡时，请更新 Ollama 或使用其 Vulkan 后端，在 BIOS 中调小预留显存，并调大内核参数 ttm.pages_limit。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Ollama gave up waiting for the model to load.</source>
      <translation>Ollama 等待模型加载超时。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Load it without mapping, by setting the model's option use_mmap to false. Update Ollama, or go back if it began with an update, or try its Vulkan back end (OLLAMA_VULKAN=1). For a slow disk, raise OLLAMA_LOAD_TIMEOUT in its service.</source>
      <translation>请将模型的 use_mmap 选项设为 false，在加载时关闭内存映射。请更新 Ollama（如果问题是更新后出现的，请回退），或尝试其 Vulkan 后端（OLLAMA_VULKAN=1）。如果磁盘较慢，请在其服务中调大 OLLAMA_LOAD_TIMEOUT。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>llama.cpp's optional rocWMMA attention does not build.</source>
      <translation>llama.cpp 可选的 rocWMMA 注意力无法构建。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Configure with -DGGML_HIP_ROCWMMA_FATTN=OFF, which is often faster too. To keep it, install rocwmma-dev, and name its folder in CMAKE_HIP_FLAGS.</source>
      <translation>请用 -DGGML_HIP_ROCWMMA_FATTN=OFF 配置，这样往往也更快。如要保留它，请安装 rocwmma-dev，并在 CMAKE_HIP_FLAGS 中指定其文件夹。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Ollama sees too little memory on the GPU, and runs on the CPU.</source>
      <translation>Ollama 识别到的显存太少，因此在 CPU 上运行。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>On an integrated GPU, update Ollama, which then counts shared memory too. Otherwise use a smaller model or a shorter context.</source>
      <translation>使用集成显卡时，请更新 Ollama，新版会将共享内存也计算在内。否则请使用更小的模型或更短的上下文。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>No layer of the model is on the GPU.</source>
      <translation>模型没有任何一层在 GPU 上。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>If that was not intended, ask for layers with -ngl. Otherwise the ROCm back end did not load, which “ldd libggml-hip.so” explains, or it sees too little memory: update the program.</source>
      <translation>如果并非有意如此，请用 -ngl 指定层数。否则就是 ROCm 后端未加载（“ldd libggml-hip.so”可说明原因），或它看到的内存太少：请更新程序。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>llama.cpp's pool of virtual memory does not work with this ROCm.</source>
      <translation>llama.cpp 的虚拟内存池与此 ROCm 不兼容。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Build it with -DGGML_HIP_NO_VMM=ON, which current sources do by themselves.</source>
      <translation>请用 -DGGML_HIP_NO_VMM=ON 构建，最新的源代码已默认如此。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Ollama counts only a small part of the GPU's memory as free.</source>
      <translation>Ollama 只将一小部分显存计为空闲。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>On an integrated GPU, its ROCm counts only free system memory. In the BIOS, reserve as little memory for graphics as it allows and raise the kernel parameter ttm.pages_limit, or use the Vulkan back end (OLLAMA_VULKAN=1). Otherwise stop other programs that use the GPU.</source>
      <translation>在集成显卡上，它的 ROCm 只计算空闲的系统内存。请在 BIOS 中将预留显存调到最小并调大内核参数 ttm.pages_limit，或使用 Vulkan 后端（OLLAMA_VULKAN=1）。否则请停止其他使用 GPU 的程序。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>The log ends while the model is being loaded.</source>
      <translation>日志在加载模型的过程中结束。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>If it stands still here, load without mapping: --no-mmap or --direct-io for llama.cpp, use_mmap false for Ollama. On an integrated GPU, reserve little memory for it in the BIOS, and unset GGML_CUDA_ENABLE_UNIFIED_MEMORY. Otherwise update the program, the kernel and linux-firmware, or use the Vulkan back end.</source>
      <translation>如果停在这里不动，请在加载时关闭内存映射：llama.cpp 用 --no-mmap 或 --direct-io，Ollama 将 use_mmap 设为 false。使用集成显卡时，请在 BIOS 中调小预留显存，并取消设置 GGML_CUDA_ENABLE_UNIFIED_MEMORY。如果仍不行，请更新程序、内核和 linux-firmware，或使用 Vulkan 后端。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>The build found a HIP that is too old, most often the distribution's.</source>
      <translation>构建时找到的 HIP 太旧，多半是发行版自带的。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Remove the distribution's HIP (hipcc and libamdhip64-dev), install a current ROCm, point HIP_PATH and CMAKE_PREFIX_PATH at it, and configure in a clean folder.</source>
      <translation>请移除发行版的 HIP（hipcc 和 libamdhip64-dev），安装最新的 ROCm，将 HIP_PATH 和 CMAKE_PREFIX_PATH 指向它，然后在干净的文件夹中配置。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>One buffer is larger than the Vulkan driver allows, however much memory is free.</source>
      <translation>某个缓冲区超出了 Vulkan 驱动允许的大小，与剩余内存多少无关。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Use Mesa's driver RADV in place of AMDVLK, whose limit is 2 GiB, by removing AMDVLK or with AMD_VULKAN_ICD=RADV. Otherwise take a smaller batch or context, or the ROCm back end.</source>
      <translation>AMDVLK 的上限为 2 GiB，请改用 Mesa 的 RADV 驱动：卸载 AMDVLK，或设置 AMD_VULKAN_ICD=RADV。否则请减小批大小或上下文，或使用 ROCm 后端。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>llama.cpp could not read the model straight into the GPU's memory.</source>
      <translation>llama.cpp 无法将模型直接读入显存。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Update llama.cpp or Ollama. Until then, change how the file is read: give llama.cpp --no-direct-io, or leave out --no-mmap.</source>
      <translation>请更新 llama.cpp 或 Ollama。在此之前，请改变文件的读取方式：为 llama.cpp 加上 --no-direct-io，或去掉 --no-mmap。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>A quantised cache needs flash attention, which is off or does not work on this GPU.</source>
      <translation>量化缓存需要 flash attention，但它已关闭，或在此 GPU 上无法工作。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Run with “--flash-attn on”, or leave out --cache-type-v.</source>
      <translation>请加上“--flash-attn on”运行，或去掉 --cache-type-v。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>The Vulkan back end finds no GPU.</source>
      <translation>Vulkan 后端找不到 GPU。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Install Mesa's Vulkan driver (mesa-vulkan-drivers, or vulkan-radeon on Arch), in a version that knows this GPU, and join the group render. A container needs “--device /dev/dri”. The command below lists what Vulkan sees.</source>
      <translation>请安装能识别此 GPU 的 Mesa Vulkan 驱动（mesa-vulkan-drivers，Arch 上为 vulkan-radeon），并加入 render 组。容器需要“--device /dev/dri”。下面的命令会列出 Vulkan 识别到的设备。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>The model repeats one token, so the GPU probably computes invalid numbers.</source>
      <translation>模型在不断重复同一个词元，很可能是 GPU 算出了无效数值。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Unset GGML_CUDA_ENABLE_UNIFIED_MEMORY, and update the program and ROCm. Try “--flash-attn off” and --no-mmap, or switch between the ROCm and Vulkan back ends. If it happens only with several GPUs, add the kernel parameter iommu=pt, or build with -DGGML_CUDA_NO_PEER_COPY=ON.</source>
      <translation>请取消设置 GGML_CUDA_ENABLE_UNIFIED_MEMORY，并更新程序和 ROCm。请尝试“--flash-attn off”和 --no-mmap，或在 ROCm 和 Vulkan 后端之间切换。如果只在使用多个 GPU 时出现，请添加内核参数 iommu=pt，或用 -DGGML_CUDA_NO_PEER_COPY=ON 构建。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>The log ends while llama.cpp's server is starting.</source>
      <translation>日志在 llama.cpp 服务器启动的过程中结束。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>If it stands still here, update the kernel and linux-firmware (20251125 is known for this), and the program. Or use the Vulkan back end. For a large model, load with --no-mmap.</source>
      <translation>如果停在这里不动，请更新内核、linux-firmware（已知 20251125 有此问题）和程序，或使用 Vulkan 后端。大模型请用 --no-mmap 加载。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>One of llama.cpp's operations computes invalid numbers on this GPU.</source>
      <translation>llama.cpp 的某个运算在此 GPU 上算出了无效数值。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Update llama.cpp and any patches that you apply, or go back if it began with an update. Build it without -ffast-math. Or use its Vulkan back end, which needs no ROCm.</source>
      <translation>请更新 llama.cpp 及您应用的补丁；如果问题始于某次更新，请回退。构建时不要使用 -ffast-math。也可以使用其 Vulkan 后端，它不需要 ROCm。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/harmless.toml" />
      <source>The line about amdgpu.ids is harmless.</source>
      <translation>关于 amdgpu.ids 的那一行可以忽略。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/harmless.toml" />
      <source>Only libdrm's table of product names is missing, so the GPU goes by a generic name.</source>
      <translation>只是缺少 libdrm 的产品名称表，因此 GPU 会显示为通用名称。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/harmless.toml" />
      <source>MIOpen's warnings about its databases are harmless.</source>
      <translation>MIOpen 关于其数据库的警告可以忽略。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/harmless.toml" />
      <source>It compiles and tunes each kernel on first use, so only the first run is slow.</source>
      <translation>它会在首次使用时编译并调优每个核函数，因此只有首次运行较慢。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/harmless.toml" />
      <source>MIOpen's line about its assembler does not affect the results.</source>
      <translation>MIOpen 关于汇编器的这一行不影响结果。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/harmless.toml" />
      <source>Some faster kernels are left out. To have them, set MIOPEN_EXPERIMENTAL_GCN_ASM_PATH to the clang of your ROCm.</source>
      <translation>一些更快的核函数未被使用。如需使用，请将 MIOPEN_EXPERIMENTAL_GCN_ASM_PATH 设为您的 ROCm 的 clang。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/harmless.toml" />
      <source>The warning about hipBLASLt is harmless.</source>
      <translation>关于 hipBLASLt 的警告可以忽略。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/harmless.toml" />
      <source>The program falls back to hipBLAS by itself.</source>
      <translation>程序会自动回退到 hipBLAS。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/harmless.toml" />
      <source>The line about a tainted kernel is harmless.</source>
      <translation>关于内核被污染（tainted）的那一行可以忽略。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/harmless.toml" />
      <source>It only records that a module from outside the kernel, or without a signature, was loaded.</source>
      <translation>它只是记录加载了内核之外的模块或未签名的模块。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/harmless.toml" />
      <source>Ollama's advice to install AMD's driver can be ignored.</source>
      <translation>Ollama 关于安装 AMD 驱动的建议可以忽略。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/harmless.toml" />
      <source>The kernel's own amdgpu driver has no version file, and works as well.</source>
      <translation>内核自带的 amdgpu 驱动没有版本文件，但同样可用。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/harmless.toml" />
      <source>PyTorch's line about amdsmi does not keep it from the GPU.</source>
      <translation>PyTorch 关于 amdsmi 的这一行不影响它使用 GPU。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/harmless.toml" />
      <source>It only reads sensors through that library, which does not work under WSL.</source>
      <translation>它只用该库读取传感器，而该库在 WSL 下无法工作。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/harmless.toml" />
      <source>The line about leaked signals is harmless.</source>
      <translation>关于信号泄漏的那一行可以忽略。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/harmless.toml" />
      <source>ROCm prints it when a program ends, most often under WSL.</source>
      <translation>ROCm 会在程序结束时输出它，多见于 WSL。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/harmless.toml" />
      <source>rocm-smi's warning about a low-power state is harmless.</source>
      <translation>rocm-smi 关于低功耗状态的警告可以忽略。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/harmless.toml" />
      <source>An idle GPU sleeps until a program uses it. If it does not wake up, add the kernel parameter amdgpu.runpm=0.</source>
      <translation>空闲的 GPU 会休眠，直到有程序使用它。如果它无法唤醒，请添加内核参数 amdgpu.runpm=0。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/harmless.toml" />
      <source>The line about a missing image only says that the machine had not hibernated.</source>
      <translation>关于找不到映像的那一行只表示本机此前没有休眠。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/harmless.toml" />
      <source>If the machine did not wake from sleep, that is most often a fault of one kernel: boot the earlier or the long-term one. The command below shows how the boot before this one ended.</source>
      <translation>如果本机未能从睡眠中唤醒，通常是某个内核版本的问题：请启动之前的内核或长期支持内核。下面的命令会显示上一次启动是如何结束的。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>SELinux keeps the container from the GPU.</source>
      <translation>SELinux 阻止了容器访问 GPU。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Allow containers to use devices with the command below, or start this one with “--security-opt label=disable”.</source>
      <translation>请用下面的命令允许容器使用设备，或用“--security-opt label=disable”启动此容器。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>ROCm may not map the GPU's memory, most often because SELinux forbids it to a container.</source>
      <translation>ROCm 无权映射显存，最常见的原因是 SELinux 禁止容器这样做。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>In a container under SELinux, allow it with the command below, or with “--security-opt label=disable”. Otherwise use a build on a newer ROCm: on Strix Halo, 7.13 worked where 7.2.4 failed.</source>
      <translation>在 SELinux 下的容器中，请用下面的命令或“--security-opt label=disable”放行。否则请使用基于较新 ROCm 的构建：在 Strix Halo 上，7.2.4 出错的情况下 7.13 可以正常运行。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>The container engine finds no GPU device to pass on.</source>
      <translation>容器引擎找不到可传入的 GPU 设备。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>If /dev/kfd exists, the engine is Docker Desktop, whose virtual machine has no GPU: use the native Docker Engine, with “docker context use default”. If it does not exist, the host's amdgpu driver is not running. Under WSL, pass /dev/dxg instead.</source>
      <translation>如果 /dev/kfd 存在，说明引擎是 Docker Desktop，其虚拟机没有 GPU：请通过“docker context use default”使用原生 Docker Engine。如果不存在，说明宿主机的 amdgpu 驱动未运行。在 WSL 下，请改为传入 /dev/dxg。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>WSL has no /dev/kfd to pass to a container.</source>
      <translation>WSL 没有可传给容器的 /dev/kfd。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Pass “--device /dev/dxg” instead, mount libdxcore.so from /usr/lib/wsl/lib and librocdxg.so into the container, and set HSA_ENABLE_DXG_DETECTION=1.</source>
      <translation>请改为传入“--device /dev/dxg”，将 /usr/lib/wsl/lib 中的 libdxcore.so 以及 librocdxg.so 挂载到容器中，并设置 HSA_ENABLE_DXG_DETECTION=1。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>The host has /dev/kfd, but the container engine does not, as with Docker Desktop.</source>
      <translation>宿主机有 /dev/kfd，但容器引擎没有，Docker Desktop 就是如此。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Docker Desktop runs containers in a virtual machine without the GPU. Use the native Docker Engine.</source>
      <translation>Docker Desktop 在没有 GPU 的虚拟机中运行容器。请使用原生 Docker Engine。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>The container's image has no group of that name.</source>
      <translation>容器的镜像中没有该名称的组。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Give --group-add, or group_add in Compose, the host's number of the group instead of its name. The command below shows the numbers. Rootless Podman takes “--group-add keep-groups”.</source>
      <translation>请为 --group-add（Compose 中为 group_add）指定该组在宿主机上的编号，而不是名称。下面的命令可显示编号。无 root 权限的 Podman 请用“--group-add keep-groups”。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>The container engine has no description of the GPU that was asked for.</source>
      <translation>容器引擎没有所请求 GPU 的描述信息。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Take out --gpus and any NVIDIA runtime, and pass “--device /dev/kfd --device /dev/dri”. For names such as amd.com/gpu, first write the description with “sudo amd-ctk cdi generate”.</source>
      <translation>请去掉 --gpus 和所有 NVIDIA 运行时，并传入“--device /dev/kfd --device /dev/dri”。如要使用 amd.com/gpu 之类的名称，请先用“sudo amd-ctk cdi generate”生成描述信息。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>/dev/shm is too small, as it is by default in a container.</source>
      <translation>/dev/shm 太小，容器中默认就是如此。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Start the container with “--ipc=host” or “--shm-size 16g”.</source>
      <translation>请用“--ipc=host”或“--shm-size 16g”启动容器。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>vfio-pci holds the card for a virtual machine, so amdgpu cannot use it.</source>
      <translation>vfio-pci 为虚拟机占用了该显卡，因此 amdgpu 无法使用它。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Take the card's id out of vfio-pci's options, in /etc/modprobe.d and on the kernel's command line, and any blacklisting of amdgpu with it. Rebuild the boot image and restart. Or use ROCm inside the virtual machine.</source>
      <translation>请在 /etc/modprobe.d 和内核命令行中，从 vfio-pci 的选项里移除该显卡的 ID，并一并移除所有屏蔽 amdgpu 的设置。然后重新生成引导镜像并重启。也可以在虚拟机中使用 ROCm。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>The card stopped answering after it was passed to a virtual machine.</source>
      <translation>显卡直通给虚拟机后停止了响应。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Restart the host. Bind the card to vfio-pci from boot, with the kernel parameter vfio-pci.disable_idle_d3=1, and try with Resizable BAR off. Cards before RDNA2 need the vendor-reset module, with reset_method set to device_specific; a Windows guest can use RadeonResetBugFix. Update the host's kernel, or go back if it began with an update.</source>
      <translation>请重启宿主机。开机时就将显卡绑定到 vfio-pci，加上内核参数 vfio-pci.disable_idle_d3=1，并尝试关闭 Resizable BAR。RDNA2 之前的显卡需要 vendor-reset 模块，并将 reset_method 设为 device_specific；Windows 虚拟机可以使用 RadeonResetBugFix。请更新宿主机的内核；如果问题是更新后出现的，请回退。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>ROCm for WSL does not fit the Windows driver, or does not know this GPU.</source>
      <translation>WSL 版 ROCm 与 Windows 驱动不匹配，或无法识别此 GPU。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Use ROCm 7.2.1 or later with a current librocdxg, in place of the older runtime for WSL, and the Adrenalin driver that AMD names for it. Before ROCm 7.13, set HSA_ENABLE_DXG_DETECTION=1. If there is also an integrated GPU, disable it in Windows. If it began with an update of the Windows driver, go back to the one before.</source>
      <translation>请用 ROCm 7.2.1 或更新版本和最新的 librocdxg 取代旧的 WSL 版运行时，并使用 AMD 为其指定的 Adrenalin 驱动。ROCm 7.13 之前的版本还需设置 HSA_ENABLE_DXG_DETECTION=1。如果还有集成显卡，请在 Windows 中禁用它。如果问题是更新 Windows 驱动后出现的，请回退到之前的版本。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>ROCm's profiler looks for GPUs in the kernel's topology, which WSL lacks.</source>
      <translation>ROCm 的性能分析器在内核的拓扑信息中查找 GPU，而 WSL 没有该信息。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Turn the profiler off with HSA_TOOLS_DISABLE_REGISTER=1, or install a later ROCm and a PyTorch built for it, which have the fix. PyTorch loads the profiler by itself, so an earlier PyTorch also avoids it.</source>
      <translation>请用 HSA_TOOLS_DISABLE_REGISTER=1 关闭分析器，或安装已修复此问题的较新 ROCm 及为其构建的 PyTorch。PyTorch 会自行加载分析器，因此使用较早的 PyTorch 也可以避开此问题。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>ROCm under WSL cannot find librocdxg.</source>
      <translation>WSL 下的 ROCm 找不到 librocdxg。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Install librocdxg and run “sudo ldconfig”, or add /opt/rocm/lib to LD_LIBRARY_PATH.</source>
      <translation>请安装 librocdxg 并运行“sudo ldconfig”，或将 /opt/rocm/lib 加入 LD_LIBRARY_PATH。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>The program's own ROCm does not fit librocdxg.</source>
      <translation>程序自带的 ROCm 与 librocdxg 不匹配。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Update the program and librocdxg, or make it load the system's libhsa-runtime64.so in place of its own copy.</source>
      <translation>请更新程序和 librocdxg，或让程序加载系统的 libhsa-runtime64.so，而不是自带的副本。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>vLLM's newer model runner needs pinned memory, which vLLM turns off under WSL.</source>
      <translation>vLLM 的新版模型运行器需要锁页内存，而 vLLM 在 WSL 下会将其关闭。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Use the earlier runner with the variable below, or update vLLM and set VLLM_WSL2_ENABLE_PIN_MEMORY=1.</source>
      <translation>请用下面的变量改用旧版运行器，或更新 vLLM 并设置 VLLM_WSL2_ENABLE_PIN_MEMORY=1。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>SELinux does not let the container run its own files.</source>
      <translation>SELinux 不允许容器运行它自己的文件。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>The containers' storage has the wrong labels. Restore them with the command below, or start this container with “--security-opt label=disable”.</source>
      <translation>容器存储的标签有误。请用下面的命令恢复标签，或用“--security-opt label=disable”启动此容器。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>The container's user has no name, which PyTorch wants for its cache.</source>
      <translation>容器的用户没有名称，而 PyTorch 的缓存需要用户名。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Start the container with “-e USER=user”, and with HOME and TORCHINDUCTOR_CACHE_DIR set to folders that can be written.</source>
      <translation>请用“-e USER=user”启动容器，并将 HOME 和 TORCHINDUCTOR_CACHE_DIR 设为可写入的文件夹。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>The host's console still holds the memory of the card that is passed on.</source>
      <translation>宿主机的控制台仍占用着直通显卡的显存。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Add the kernel parameter initcall_blacklist=sysfb_init on the host, or let it boot on another GPU. Bind the card to vfio-pci from boot, and restart.</source>
      <translation>请在宿主机上添加内核参数 initcall_blacklist=sysfb_init，或让它用另一个 GPU 启动。请设置开机时就将显卡绑定到 vfio-pci，然后重启。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Not every device in the card's IOMMU group is bound to vfio-pci.</source>
      <translation>显卡所在 IOMMU 组中的设备并未全部绑定到 vfio-pci。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Bind all of them, the card's audio function too, before amdgpu loads (“softdep amdgpu pre: vfio-pci” in /etc/modprobe.d). If the group holds other devices, move the card to a slot that is wired to the CPU.</source>
      <translation>请在 amdgpu 加载之前绑定所有这些设备，包括显卡的音频设备（在 /etc/modprobe.d 中写入“softdep amdgpu pre: vfio-pci”）。如果组中还有其他设备，请将显卡移到直连 CPU 的插槽。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>The GPU does not start properly in the virtual machine.</source>
      <translation>GPU 在虚拟机中无法正常启动。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Pass all its functions together, the audio ones included, and give an integrated GPU its video BIOS as a romfile that QEMU can read. Bind them to vfio-pci from boot, with iommu=pt. If it worked once, the GPU was not reset: restart the host.</source>
      <translation>请将它的所有功能（包括音频）一起直通；对于集成显卡，还需以 QEMU 可读取的 romfile 提供其显卡 BIOS。请开机时就将它们绑定到 vfio-pci，并加上 iommu=pt。如果曾成功过一次，说明 GPU 未被重置：请重启宿主机。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>ROCm cannot read the GPU's memory through the Windows driver.</source>
      <translation>ROCm 无法通过 Windows 驱动读取显存。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Use Windows 11 with AMD's current Windows driver, and update librocdxg and ROCm together. If the program works, the message does no harm.</source>
      <translation>请使用 Windows 11 和 AMD 最新的 Windows 驱动，并同时更新 librocdxg 和 ROCm。如果程序运行正常，此消息并无妨碍。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>The driver cannot be unloaded while something uses the GPU.</source>
      <translation>GPU 仍在使用中，无法卸载驱动。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Stop the display manager and every GPU program first. In a hook for a virtual machine, also unbind the consoles, and unload amdgpu only after the card has been detached. To change the driver's options, restart instead.</source>
      <translation>请先停止显示管理器和所有 GPU 程序。在虚拟机的钩子脚本中，还需解绑控制台，并在显卡分离之后再卸载 amdgpu。如需更改驱动选项，请改为重启。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>The host cannot reset the GPU, which matters if the virtual machine gets it only once.</source>
      <translation>宿主机无法重置 GPU；如果虚拟机只有第一次能用上它，就需要关注此问题。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>If the guest works, nothing needs to be done. Otherwise restart the host, and pass the GPU with its audio function and its video BIOS (romfile). Let the guest release the GPU before it shuts down, as RadeonResetBugFix does for Windows. Cards before RDNA2 need the vendor-reset module.</source>
      <translation>如果虚拟机工作正常，则无需处理。否则请重启宿主机，并将 GPU 连同其音频设备和显卡 BIOS（romfile）一起直通。请让虚拟机在关机前释放 GPU，Windows 上可用 RadeonResetBugFix 实现。RDNA2 之前的显卡需要 vendor-reset 模块。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>The host's IOMMU is off, so it cannot pass a card to a virtual machine.</source>
      <translation>宿主机的 IOMMU 已关闭，因此无法将显卡直通给虚拟机。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Turn on the IOMMU (AMD-Vi or VT-d) in the BIOS. Take amd_iommu=off out of the kernel's parameters; an Intel processor may need intel_iommu=on.</source>
      <translation>请在 BIOS 中开启 IOMMU（AMD-Vi 或 VT-d），并从内核参数中去掉 amd_iommu=off；Intel 处理器可能需要 intel_iommu=on。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>amdgpu cannot take the card back, because it did not let go of it cleanly.</source>
      <translation>amdgpu 无法重新接管显卡，因为之前没有彻底释放它。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Restart the host, and update its kernel. Stop everything that uses the GPU before you unbind it, or bind the card to vfio-pci from boot and leave it there.</source>
      <translation>请重启宿主机，并更新其内核。解绑前请停止所有使用 GPU 的程序，或者开机时就将显卡绑定到 vfio-pci，之后不再改动。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>The GPU's video BIOS cannot be read, which matters only if the GPU does not start.</source>
      <translation>无法读取显卡 BIOS，但只有 GPU 无法启动时才需要关注。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Give a virtual machine a copy of the video BIOS (romfile in QEMU and Proxmox), and let the host boot on another GPU. Disable CSM in the host's BIOS.</source>
      <translation>请为虚拟机提供一份显卡 BIOS 的副本（QEMU 和 Proxmox 中的 romfile），并让宿主机用另一个 GPU 启动。请在宿主机的 BIOS 中禁用 CSM。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>SELinux keeps the container from a file or device.</source>
      <translation>SELinux 阻止了容器访问某个文件或设备。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>For a device, allow it with the command below. For a mounted folder, add “:z” to its --volume option. Or start the container with “--security-opt label=disable”.</source>
      <translation>如果是设备，请用下面的命令放行。如果是挂载的文件夹，请在其 --volume 选项后加上“:z”。也可以用“--security-opt label=disable”启动容器。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>A rootless container may not lock more memory than its user may.</source>
      <translation>无 root 权限的容器可锁定的内存不能超过其用户的限额。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Take “--ulimit memlock” out of its options, or raise memlock for your user in /etc/security/limits.conf and log in again.</source>
      <translation>请从其选项中去掉“--ulimit memlock”，或在 /etc/security/limits.conf 中调大您的用户的 memlock，然后重新登录。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>librocdxg's build cannot find the headers of the Windows SDK.</source>
      <translation>构建 librocdxg 时找不到 Windows SDK 的头文件。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Install the Windows SDK, and set win_sdk to the Include folder of the version that you have, under /mnt/c. If the header is still not found, add that folder's “shared” to CPATH.</source>
      <translation>请安装 Windows SDK，并将 win_sdk 设为所装版本的 Include 文件夹（位于 /mnt/c 下）。如果仍找不到头文件，请将其中的“shared”文件夹加入 CPATH。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>WSL's GPU driver reported a failure, as it also does on machines that work.</source>
      <translation>WSL 的 GPU 驱动报告了故障，但正常工作的机器上也会如此。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>If rocminfo lists the GPU, nothing needs to be done. Otherwise install AMD's current Windows driver and librocdxg, run “wsl --update” in Windows, and before ROCm 7.13 set HSA_ENABLE_DXG_DETECTION=1.</source>
      <translation>如果 rocminfo 列出了该 GPU，则无需处理。否则请安装 AMD 最新的 Windows 驱动和 librocdxg，并在 Windows 中运行“wsl --update”；ROCm 7.13 之前的版本还需设置 HSA_ENABLE_DXG_DETECTION=1。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>A disk is full.</source>
      <translation>有磁盘已满。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>Free some space, and try again. If the disk has room, /tmp is the full one: point TMPDIR at a folder on the large disk. pip needs several times a wheel's size there.</source>
      <translation>请释放一些空间后重试。如果磁盘还有空间，说明满的是 /tmp：请将 TMPDIR 指向大磁盘上的文件夹。pip 在那里需要数倍于 wheel 包大小的空间。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>A package source points at a place that does not exist.</source>
      <translation>某个软件源指向了不存在的位置。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>Trying again cannot help. Correct the release number or the distribution's name in that source, or disable it; AMD publishes only for some releases.</source>
      <translation>重试无济于事。请更正该软件源中的版本号或发行版名称，或将其禁用；AMD 只为部分版本发布软件包。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>The server has no file at that address.</source>
      <translation>服务器上的该地址没有文件。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>Trying again cannot help. Check the address, and the version in it: the file may have moved or been withdrawn, and another version or the current index may have it.</source>
      <translation>重试无济于事。请检查地址及其中的版本号：文件可能已被移走或撤下，其他版本或当前的索引中也许有。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>The repository has no such tag, branch or commit.</source>
      <translation>仓库中没有该标签、分支或提交。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>Choose one that has been published; “git ls-remote ADDRESS” lists them. If a manifest names it, take a corrected manifest.</source>
      <translation>请选择已发布的；“git ls-remote ADDRESS”可列出它们。如果它是由清单文件指定的，请换用更正后的清单。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>The checkout has no such tag, branch or commit.</source>
      <translation>检出的副本中没有该标签、分支或提交。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>Fetch the tags, or choose a revision that has been published.</source>
      <translation>请获取标签，或选择已发布的修订版本。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>A patch does not fit the sources.</source>
      <translation>补丁与源代码不匹配。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>Start again from clean sources, in case it was applied before. If it fails again, the patch is for another release: use sources and patches of the same one.</source>
      <translation>补丁可能已应用过，请从干净的源代码重新开始。如果再次失败，说明补丁适用于其他版本：请使用同一版本的源代码和补丁。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>A download failed on the way.</source>
      <translation>下载中途失败。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>Try again. If it keeps failing, check the connection, name resolution, any proxy and the system's clock. For a large wheel, upgrade pip, which then resumes downloads, and raise its --timeout.</source>
      <translation>请重试。如果持续失败，请检查网络连接、域名解析、代理和系统时间。对于较大的 wheel 包，请升级 pip（新版支持断点续传），并调大其 --timeout。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>pip could not reach the index.</source>
      <translation>pip 无法访问索引。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>Check the connection, name resolution and any proxy, and try again.</source>
      <translation>请检查网络连接、域名解析和代理，然后重试。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>A download arrived incomplete or damaged.</source>
      <translation>下载的内容不完整或已损坏。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>Download it again: give pip --no-cache-dir, or run “uv cache clean” and lock again. A very large wheel is safer fetched with “wget -c” and installed from that file. If the same wrong hash comes back, the file on the server has changed: do not install it, and take the package from another index or version.</source>
      <translation>请重新下载：为 pip 加上 --no-cache-dir，或运行“uv cache clean”后重新锁定版本。特别大的 wheel 包先用“wget -c”下载，再从该文件安装更稳妥。如果再次得到同一个错误的哈希值，说明服务器上的文件已变：请勿安装，改从其他索引获取该软件包或换用其他版本。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>The run was waiting for a download when it ended.</source>
      <translation>运行结束时仍在等待下载。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>The download had probably stalled. Run it again.</source>
      <translation>下载很可能停滞了。请重新运行。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>The system's packages and the ones asked for do not fit together.</source>
      <translation>系统中的软件包与要安装的软件包不兼容。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>Most often AMD's repository and the distribution both offer ROCm, or the repository is for another release. Remove the old ROCm packages, and take all of them from one source made for this distribution.</source>
      <translation>最常见的原因是 AMD 软件源和发行版都提供 ROCm，或该软件源适用于其他版本。请移除旧的 ROCm 软件包，并全部从适用于此发行版的同一个软件源获取。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>Most often the distribution's own ROCm packages outrank AMD's: pin repo.radeon.com at priority 600 in /etc/apt/preferences.d, or install the packages with a version in their names. Check too that the repository is for this release.</source>
      <translation>最常见的原因是发行版自带的 ROCm 软件包优先级高于 AMD 的：请在 /etc/apt/preferences.d 中将 repo.radeon.com 的优先级固定为 600，或安装名称中带版本号的软件包。也请确认该软件源适用于此版本。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>The Python packages ask for versions that exclude each other.</source>
      <translation>这些 Python 软件包要求的版本相互冲突。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>Install into a new environment, and loosen the version that the message names. Take torch, torchvision and torchaudio from one index, of one release or date; a package that pins another torch can be installed with --no-deps.</source>
      <translation>请安装到新环境中，并放宽消息中提到的版本要求。torch、torchvision 和 torchaudio 须来自同一索引，且属于同一发布版本或日期；限定了其他 torch 版本的软件包可用 --no-deps 安装。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>A download failed.</source>
      <translation>下载失败。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>Try again. If it keeps failing, check the address, the connection and any proxy.</source>
      <translation>请重试。如果持续失败，请检查地址、网络连接和代理。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>The index does not have the release that you named.</source>
      <translation>索引中没有您指定的版本。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>Name one of the releases that the message lists, or name none to take the newest that the index has for this GPU.</source>
      <translation>请指定消息中列出的某个版本，或不指定版本，以使用索引中适用于此 GPU 的最新版本。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>Something of yours is in the way, and the plan did not name it.</source>
      <translation>您的某些内容造成冲突，而计划中没有列出它。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>Install again, or repair the setup: that plan names what is replaced, and a copy is kept.</source>
      <translation>请重新安装或修复安装环境：新的计划会列出将被替换的内容，并保留副本。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>A file of yours is in the way.</source>
      <translation>您的某个文件造成冲突。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>Move it away and retry. Or repair the setup: its plan names the file, and backs it up.</source>
      <translation>请将其移走后重试。或者修复安装环境：其计划会列出该文件并进行备份。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>The Python of this setup is gone.</source>
      <translation>此安装环境的 Python 已不存在。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>Repair the setup, which rebuilds its environment on a Python that is there.</source>
      <translation>请修复安装环境，这会用现有的 Python 重建其环境。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>xformers has no attention for this GPU: PyPI's is for NVIDIA, and ROCm's for Instinct cards.</source>
      <translation>xformers 没有适用于此 GPU 的注意力实现：PyPI 版面向 NVIDIA，ROCm 版面向 Instinct 显卡。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Uninstall it, and use PyTorch's own attention: --use-pytorch-cross-attention and --disable-xformers in ComfyUI, --opt-sdp-attention in place of --xformers in a WebUI.</source>
      <translation>请卸载它，改用 PyTorch 自带的注意力实现：ComfyUI 用 --use-pytorch-cross-attention 和 --disable-xformers，WebUI 用 --opt-sdp-attention 取代 --xformers。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>This xformers was built for another PyTorch, and cannot be used.</source>
      <translation>此 xformers 是为其他 PyTorch 构建的，无法使用。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Uninstall it; PyTorch's own attention takes its place. See that installing it has not replaced the ROCm build of torch.</source>
      <translation>请卸载它，PyTorch 自带的注意力实现会取而代之。请确认安装它时没有替换掉 ROCm 版的 torch。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>flash-attention lacks a back end for this GPU; on a Radeon it needs the Triton one.</source>
      <translation>flash-attention 缺少适用于此 GPU 的后端；在 Radeon 上需要 Triton 后端。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>flash-attention was built for another PyTorch.</source>
      <translation>flash-attention 是为其他 PyTorch 构建的。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Uninstall flash-attn, and build it again for this PyTorch with “pip install --no-build-isolation --no-cache-dir”. On a Radeon, set FLASH_ATTENTION_TRITON_AMD_ENABLE=TRUE for building and running.</source>
      <translation>请卸载 flash-attn，并用“pip install --no-build-isolation --no-cache-dir”为此 PyTorch 重新构建。在 Radeon 上，构建和运行时都请设置 FLASH_ATTENTION_TRITON_AMD_ENABLE=TRUE。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>AITER, AMD's library of kernels, is missing or does not support this GPU.</source>
      <translation>AMD 的核函数库 AITER 未安装，或不支持此 GPU。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Update vLLM or flash-attention together with amd-aiter, since later versions know more GPUs, or go back if it began with an update. Otherwise do without AITER: set VLLM_ROCM_USE_AITER=0 for vLLM, or FLASH_ATTENTION_TRITON_AMD_ENABLE=TRUE for flash-attention, or uninstall amd-aiter and flash-attn. If AITER only cannot run rocminfo, name the GPU's target in GPU_ARCHS.</source>
      <translation>请将 vLLM 或 flash-attention 连同 amd-aiter 一起更新，新版本支持更多 GPU；如果问题是更新后出现的，请回退。如果仍不行，请停用 AITER：vLLM 设置 VLLM_ROCM_USE_AITER=0，flash-attention 设置 FLASH_ATTENTION_TRITON_AMD_ENABLE=TRUE，或卸载 amd-aiter 和 flash-attn。如果 AITER 只是无法运行 rocminfo，请在 GPU_ARCHS 中指定 GPU 的目标架构。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>SGLang failed in AITER, AMD's library of kernels for Instinct cards.</source>
      <translation>SGLang 在 AITER 中出错，AITER 是 AMD 面向 Instinct 显卡的核函数库。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Turn AITER off with the variable below, and use “--attention-backend triton”. Or take a later image, in which SGLang and AITER fit together. If it began with an update, go back to the image before.</source>
      <translation>请用下面的变量关闭 AITER，并使用“--attention-backend triton”。或者换用 SGLang 与 AITER 相互匹配的较新镜像。如果问题是更新后出现的，请回退到之前的镜像。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>vLLM uses AITER, which is missing or does not support this GPU or model.</source>
      <translation>vLLM 使用了 AITER，但它未安装，或不支持此 GPU 或模型。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Turn AITER off with the variable below, or only the part that fails, such as VLLM_ROCM_USE_AITER_MOE=0 or VLLM_ROCM_USE_AITER_MLA=0. Or update vLLM and amd-aiter together: most such faults are fixed in a later version. If it began with an update, go back to the version before.</source>
      <translation>请用下面的变量关闭 AITER，或只关闭出错的部分，例如 VLLM_ROCM_USE_AITER_MOE=0 或 VLLM_ROCM_USE_AITER_MLA=0。也可以同时更新 vLLM 和 amd-aiter：此类问题大多已在较新版本中修复。如果问题是更新后出现的，请回退到之前的版本。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>flash-attention's default back end does not support this GPU.</source>
      <translation>flash-attention 的默认后端不支持此 GPU。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Update flash-attention, and build its Triton back end: set the variable below, both for “pip install --no-build-isolation” and when it runs. On an Instinct card, you can instead add its target to the list of allowed ones in setup.py. Or uninstall flash-attn, and use PyTorch's own attention.</source>
      <translation>请更新 flash-attention，并构建其 Triton 后端：执行“pip install --no-build-isolation”时和运行时都要设置下面的变量。如果是 Instinct 显卡，也可以改为将其目标架构加入 setup.py 的允许列表。或者卸载 flash-attn，改用 PyTorch 自带的注意力实现。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>PyTorch has no fused attention for this GPU or these inputs.</source>
      <translation>PyTorch 没有适用于此 GPU 或这些输入的融合注意力。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>On RDNA3 and later, set TORCH_ROCM_AOTRITON_ENABLE_EXPERIMENTAL=1, with a PyTorch made for this GPU and without HSA_OVERRIDE_GFX_VERSION. On older GPUs, allow the plain kernel (SDPBackend.MATH), or start ComfyUI with --use-split-cross-attention.</source>
      <translation>在 RDNA3 及更新的 GPU 上，请使用面向此 GPU 的 PyTorch，设置 TORCH_ROCM_AOTRITON_ENABLE_EXPERIMENTAL=1，且不要设置 HSA_OVERRIDE_GFX_VERSION。在较旧的 GPU 上，请允许使用普通核函数（SDPBackend.MATH），或用 --use-split-cross-attention 启动 ComfyUI。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>PyTorch's fused attention is turned off on this GPU.</source>
      <translation>PyTorch 的融合注意力在此 GPU 上处于关闭状态。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Turn it on with the variable below. Without it, attention needs far more memory, or has no kernel at all.</source>
      <translation>请用下面的变量开启它。否则注意力计算需要的内存会多得多，或根本没有可用的核函数。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The run uses the plain kernel, which is slower and needs more memory. The variable below turns the fused one on.</source>
      <translation>本次运行使用的是普通核函数，速度较慢且需要更多内存。下面的变量可开启融合核函数。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>bitsandbytes has no library for this release of ROCm.</source>
      <translation>bitsandbytes 没有适用于此 ROCm 版本的库。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Upgrade it to 0.50 or later, from PyPI and not AMD's fork. Otherwise set BNB_ROCM_VERSION to the number of a libbitsandbytes_rocm file that it has, such as 72, or build it with -DCOMPUTE_BACKEND=hip against the ROCm that PyTorch uses.</source>
      <translation>请将它升级到 0.50 或更新版本，且从 PyPI 安装，而不是用 AMD 的分支。否则请将 BNB_ROCM_VERSION 设为它带有的某个 libbitsandbytes_rocm 文件的编号（例如 72），或用 -DCOMPUTE_BACKEND=hip 针对 PyTorch 所用的 ROCm 构建它。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>bitsandbytes cannot run rocminfo, and so has to guess the GPU.</source>
      <translation>bitsandbytes 无法运行 rocminfo，因此只能猜测 GPU 型号。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Install rocminfo, or add ROCm's bin folder to PATH. Upgrading bitsandbytes helps too.</source>
      <translation>请安装 rocminfo，或将 ROCm 的 bin 文件夹加入 PATH。升级 bitsandbytes 也有帮助。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>A package needs a part of Triton that was removed in 3.2; most often it is an old bitsandbytes.</source>
      <translation>某个软件包需要 Triton 在 3.2 中已移除的部分；最常见的是旧版 bitsandbytes。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Upgrade that package.</source>
      <translation>请升级该软件包。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The Triton that is installed is not the one that belongs to this PyTorch, or it sees no GPU.</source>
      <translation>已安装的 Triton 与此 PyTorch 不配套，或它看不到 GPU。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>PyPI's triton and ROCm's write to the same folder. Uninstall triton, triton-rocm and pytorch-triton-rocm, delete what is left of that folder, then install torch again from its ROCm index, which brings the right one. A new environment does the same. If torch.cuda.is_available() is False, cure that first.</source>
      <translation>PyPI 的 triton 和 ROCm 的 triton 会写入同一个文件夹。请卸载 triton、triton-rocm 和 pytorch-triton-rocm，删除该文件夹的残留内容，再从 ROCm 索引重新安装 torch，它会带上正确的版本。新建环境也有同样的效果。如果 torch.cuda.is_available() 为 False，请先解决该问题。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Triton cannot find ROCm's linker.</source>
      <translation>Triton 找不到 ROCm 的链接器。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Set TRITON_HIP_LLD_PATH to ld.lld, which AMD's packages for Python have in llvm/bin under “rocm-sdk path --root”. From PyTorch 2.9 on, Triton does not need ld.lld.</source>
      <translation>请将 TRITON_HIP_LLD_PATH 指向 ld.lld；在 AMD 的 Python 软件包中，它位于“rocm-sdk path --root”下的 llvm/bin 中。从 PyTorch 2.9 起，Triton 不再需要 ld.lld。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Triton cannot find HIP's library.</source>
      <translation>Triton 找不到 HIP 的库。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Set TRITON_LIBHIP_PATH to the libamdhip64.so that PyTorch uses, or add its folder to LD_LIBRARY_PATH. With AMD's packages for Python, install “rocm[devel]” and run “rocm-sdk init”.</source>
      <translation>请将 TRITON_LIBHIP_PATH 设为 PyTorch 所用的 libamdhip64.so，或将其所在文件夹加入 LD_LIBRARY_PATH。使用 AMD 的 Python 软件包时，请安装“rocm[devel]”并运行“rocm-sdk init”。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Triton and torch.compile need a compiler while they run.</source>
      <translation>Triton 和 torch.compile 在运行时需要编译器。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Install gcc, g++ and Python's development files (build-essential and python3-dev on Debian and Ubuntu), or point CC at a compiler.</source>
      <translation>请安装 gcc、g++ 和 Python 的开发文件（Debian 和 Ubuntu 上为 build-essential 和 python3-dev），或将 CC 指向某个编译器。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>A Triton kernel asks for more shared memory than this GPU has.</source>
      <translation>某个 Triton 核函数请求的共享内存超出了此 GPU 的容量。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Update the package that the kernel is from, or lower its num_stages to 1 and its block sizes. Another attention back end avoids the kernel.</source>
      <translation>请更新该核函数所属的软件包，或将其 num_stages 降为 1 并减小块大小。换用其他注意力后端可避开该核函数。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Triton cannot compile a kernel for this GPU.</source>
      <translation>Triton 无法为此 GPU 编译某个核函数。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Update PyTorch with its Triton, and the package that the kernel is from, or go back if it began with an update; GPUs before RDNA need a fork of Triton. Or lower the kernel's num_stages to 1. Or do without it: turn off SageAttention, flash-attention and torch.compile (TORCHDYNAMO_DISABLE=1), or start ComfyUI with --disable-triton-backend.</source>
      <translation>请更新 PyTorch 及其 Triton，以及该核函数所属的软件包；如果问题是更新后出现的，请回退。RDNA 之前的 GPU 需要 Triton 的分支版本。也可以将该核函数的 num_stages 降为 1。或者不使用它：关闭 SageAttention、flash-attention 和 torch.compile（TORCHDYNAMO_DISABLE=1），或用 --disable-triton-backend 启动 ComfyUI。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>This PyTorch was built for a ROCm that is too old for this 8-bit format.</source>
      <translation>构建此 PyTorch 所用的 ROCm 太旧，不支持这种 8 位格式。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Install a PyTorch built for ROCm 7 or later; the system's ROCm does not count. Or use a model in fp16, bf16 or GGUF.</source>
      <translation>请安装为 ROCm 7 或更新版本构建的 PyTorch；这与系统的 ROCm 无关。或者使用 fp16、bf16 或 GGUF 格式的模型。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The model's number format has no kernels for this GPU.</source>
      <translation>模型的数值格式没有适用于此 GPU 的核函数。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Update the program and PyTorch, since later versions have more kernels. Otherwise use the model in bf16 or fp16, or quantised with AWQ, GPTQ or GGUF, and turn off fp8 options such as “--kv-cache-dtype fp8”. FP8 needs RDNA4 or an MI300; RDNA4 takes e4m3fn, not e4m3fnuz.</source>
      <translation>请更新程序和 PyTorch，新版本有更多核函数。如果仍不行，请使用 bf16、fp16 格式或经 AWQ、GPTQ、GGUF 量化的模型，并关闭“--kv-cache-dtype fp8”等 fp8 选项。FP8 需要 RDNA4 或 MI300；RDNA4 使用 e4m3fn，而不是 e4m3fnuz。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>TorchCodec is missing or cannot be loaded; PyPI's is built for NVIDIA.</source>
      <translation>TorchCodec 缺失或无法加载；PyPI 版是为 NVIDIA 构建的。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>If the program does not need it, uninstall torchcodec. Otherwise install FFmpeg's shared libraries and TorchCodec's CPU build, in the version that belongs to this PyTorch, or build it from source against this PyTorch. Or do without it: read audio with soundfile, or go back to torch and torchaudio 2.8, or to datasets before 4.0.</source>
      <translation>如果程序不需要它，请卸载 torchcodec。否则请安装 FFmpeg 的共享库和与此 PyTorch 配套的 CPU 版 TorchCodec，或针对此 PyTorch 从源代码构建它。也可以不用它：用 soundfile 读取音频，或回退到 torch 和 torchaudio 2.8，或回退到 4.0 之前的 datasets。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The program finds AMD GPUs through the Python package amdsmi, which is missing or does not work.</source>
      <translation>程序通过 Python 软件包 amdsmi 查找 AMD GPU，但该软件包缺失或无法工作。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Install the amdsmi of your ROCm, from its share/amd_smi folder, or put that folder on PYTHONPATH. For vLLM, see also that it is a current ROCm build and not PyPI's, and that its user may open /dev/kfd and /dev/dri, in a container too.</source>
      <translation>请从您所用 ROCm 的 share/amd_smi 文件夹安装 amdsmi，或将该文件夹加入 PYTHONPATH。对于 vLLM，还请确认它是最新的 ROCm 构建而非 PyPI 上的版本，且运行它的用户有权打开 /dev/kfd 和 /dev/dri，在容器中也是如此。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>vLLM finds AMD GPUs through amdsmi, which does not work under WSL.</source>
      <translation>vLLM 通过 amdsmi 查找 AMD GPU，而它在 WSL 下无法工作。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Use a vLLM and an amdsmi that support WSL, or change vllm/platforms to detect ROCm through torch.version.hip.</source>
      <translation>请使用支持 WSL 的 vLLM 和 amdsmi，或修改 vllm/platforms，使其通过 torch.version.hip 检测 ROCm。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>This vLLM was not built for this ROCm and PyTorch; PyPI's is for NVIDIA.</source>
      <translation>此 vLLM 不是为此 ROCm 和 PyTorch 构建的；PyPI 版面向 NVIDIA。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Install vLLM's ROCm wheel into a new environment, from wheels.vllm.ai/rocm with the Python that it is for (3.12): any other silently gets the CUDA wheel. Or use the image vllm/vllm-openai-rocm. Do not run it from inside its source folder.</source>
      <translation>请从 wheels.vllm.ai/rocm 将 vLLM 的 ROCm wheel 包安装到新环境中，并使用其对应的 Python（3.12）：其他版本会在没有提示的情况下装上 CUDA wheel 包。也可以使用镜像 vllm/vllm-openai-rocm。请勿在其源代码文件夹中运行它。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>vLLM wants more of the GPU's memory than is free.</source>
      <translation>vLLM 需要的显存超过了空闲显存。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Lower --gpu-memory-utilization, and stop other programs that use the GPU. On an integrated GPU, reserve as little memory for it as the BIOS allows, and raise the kernel parameter ttm.pages_limit.</source>
      <translation>请调低 --gpu-memory-utilization，并停止其他使用 GPU 的程序。使用集成显卡时，请在 BIOS 中将预留显存调到最小，并调大内核参数 ttm.pages_limit。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The model leaves too little GPU memory for vLLM's cache.</source>
      <translation>加载模型后，留给 vLLM 缓存的显存太少。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Lower --max-model-len, raise --gpu-memory-utilization, or use a smaller or quantised model.</source>
      <translation>请调低 --max-model-len，调高 --gpu-memory-utilization，或使用更小的或量化的模型。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The model leaves too little GPU memory for SGLang's cache.</source>
      <translation>加载模型后，留给 SGLang 缓存的显存太少。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Raise --mem-fraction-static, close other programs that use the GPU, or use a smaller or quantised model.</source>
      <translation>请调高 --mem-fraction-static，关闭其他使用 GPU 的程序，或使用更小的或量化的模型。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The VAE ran out of GPU memory, and ComfyUI fell back to tiles.</source>
      <translation>VAE 显存不足，ComfyUI 已改用分块处理。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Set the variable below, so that MIOpen does not try every kernel, and decode in tiles (the node VAE Decode (Tiled)). A current ComfyUI turns MIOpen off by itself on RDNA3 and later.</source>
      <translation>请设置下面的变量，使 MIOpen 不再逐一尝试所有核函数，并分块解码（使用 VAE Decode (Tiled) 节点）。最新的 ComfyUI 在 RDNA3 及更新的 GPU 上会自行关闭 MIOpen。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>An operation is not allowed while a GPU graph is being recorded.</source>
      <translation>捕获 GPU 计算图期间不允许执行某项操作。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Run without graphs: use --enforce-eager for vLLM, --disable-cuda-graph for SGLang or GGML_CUDA_DISABLE_GRAPHS=1 for llama.cpp, and leave “reduce-overhead” out of torch.compile. Then update the program and ROCm, or go back if it began with an update.</source>
      <translation>请在运行时关闭计算图：vLLM 用 --enforce-eager，SGLang 用 --disable-cuda-graph，llama.cpp 用 GGML_CUDA_DISABLE_GRAPHS=1，torch.compile 则去掉“reduce-overhead”。然后更新程序和 ROCm；如果问题是更新后出现的，请回退。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>ComfyUI's dynamic VRAM failed.</source>
      <translation>ComfyUI 的动态显存功能出错。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Start it with --disable-dynamic-vram or --disable-pinned-memory, and update ComfyUI with its requirements. Under WSL, update ROCm too.</source>
      <translation>请用 --disable-dynamic-vram 或 --disable-pinned-memory 启动它，并更新 ComfyUI 及其依赖。在 WSL 下还请更新 ROCm。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>SageAttention is asked for, but not installed; its version 2 is only for NVIDIA.</source>
      <translation>要求使用 SageAttention，但它未安装；其第 2 版仅支持 NVIDIA。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Take out --use-sage-attention and any node that turns it on. Or install sageattention 1.0.6, which runs on Triton.</source>
      <translation>请去掉 --use-sage-attention 以及所有开启它的节点。或者安装基于 Triton 运行的 sageattention 1.0.6。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>PyPI's CTranslate2, which faster-whisper uses, is only for NVIDIA.</source>
      <translation>faster-whisper 所用的 PyPI 版 CTranslate2 仅支持 NVIDIA。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Install the ROCm wheel from CTranslate2's releases (4.7.1 or later), or choose the device “cpu”.</source>
      <translation>请从 CTranslate2 的发布页安装 ROCm wheel 包（4.7.1 或更新版本），或选择设备“cpu”。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>This ONNX Runtime was built for another ROCm, or for NVIDIA.</source>
      <translation>此 ONNX Runtime 是为其他 ROCm 或 NVIDIA 构建的。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Uninstall every onnxruntime package, and install the one that AMD publishes for your ROCm. From ROCm 7.1 on that is onnxruntime-migraphx, with MIGraphXExecutionProvider and the migraphx package.</source>
      <translation>请卸载所有 onnxruntime 软件包，再安装 AMD 为您的 ROCm 发布的版本。从 ROCm 7.1 起为 onnxruntime-migraphx，需配合 MIGraphXExecutionProvider 和 migraphx 软件包。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The model computed invalid numbers, so the picture is black.</source>
      <translation>模型算出了无效数值，因此图片是黑的。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Start ComfyUI with --use-split-cross-attention, without SageAttention or fast fp8 modes. If it stays black, try --fp32-vae, then --force-fp32, and a PyTorch for a later ROCm without HSA_OVERRIDE_GFX_VERSION.</source>
      <translation>请用 --use-split-cross-attention 启动 ComfyUI，不要使用 SageAttention 或快速 fp8 模式。如果图片仍是黑的，请依次尝试 --fp32-vae 和 --force-fp32，并换用面向较新 ROCm 的 PyTorch，且不要设置 HSA_OVERRIDE_GFX_VERSION。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The model computed invalid numbers in half precision.</source>
      <translation>模型在半精度下算出了无效数值。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Start the WebUI with --no-half-vae and --upcast-sampling, or with “--precision full --no-half”.</source>
      <translation>请用 --no-half-vae 和 --upcast-sampling 启动 WebUI，或使用“--precision full --no-half”。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>ComfyUI was updated without the packages that it needs.</source>
      <translation>ComfyUI 已更新，但它需要的软件包未一同更新。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Install its requirements again, in its own environment; comfy-aimdo and comfy-kitchen are needed on AMD GPUs too. See that torch's version still ends in +rocm afterwards.</source>
      <translation>请在它自己的环境中重新安装其依赖；AMD GPU 上同样需要 comfy-aimdo 和 comfy-kitchen。完成后请确认 torch 的版本号仍以 +rocm 结尾。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>This package is written for NVIDIA's GPUs only.</source>
      <translation>此软件包是专为 NVIDIA GPU 编写的。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Use a version that runs on Triton or ROCm, or do without it. For SageAttention, use version 1.0.6.</source>
      <translation>请使用能在 Triton 或 ROCm 上运行的版本，或者不用它。SageAttention 请使用 1.0.6 版。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Triton's compiler crashed on a kernel with several stages, such as SageAttention's.</source>
      <translation>Triton 的编译器在编译多阶段核函数（例如 SageAttention 的）时崩溃。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Set that kernel's num_stages to 1, or use a PyTorch with Triton 3.7 or later. Or turn off SageAttention and torch.compile.</source>
      <translation>请将该核函数的 num_stages 设为 1，或使用带有 Triton 3.7 或更新版本的 PyTorch。也可以关闭 SageAttention 和 torch.compile。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Triton could not compile its small helper in C.</source>
      <translation>Triton 无法编译其用 C 编写的小型辅助模块。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Most often Python.h is missing: install gcc and the development files of this Python (python3-dev on Debian and Ubuntu, python3-devel on Fedora). If the log names a header of HIP, install ROCm's development files, or “rocm[devel]” with AMD's packages for Python.</source>
      <translation>最常见的原因是缺少 Python.h：请安装 gcc 和此 Python 的开发文件（Debian 和 Ubuntu 上为 python3-dev，Fedora 上为 python3-devel）。如果日志提到 HIP 的头文件，请安装 ROCm 的开发文件；使用 AMD 的 Python 软件包时则安装“rocm[devel]”。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>These Composable Kernel sources do not build for this GPU.</source>
      <translation>这些 Composable Kernel 源代码无法为此 GPU 构建。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Build flash-attention's Triton back end instead, with the variable below set, and with “pip install --no-build-isolation”; it must be set when it runs too. For xformers, use PyTorch's own attention.</source>
      <translation>请改为构建 flash-attention 的 Triton 后端：设置下面的变量，并使用“pip install --no-build-isolation”；运行时也必须设置该变量。对于 xformers，请改用 PyTorch 自带的注意力实现。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>flash-attention did not build.</source>
      <translation>flash-attention 构建失败。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>On a Radeon, build its Triton back end, with the variable below set, and with “pip install --no-build-isolation”; it must be set when it runs too. Or use PyTorch's own attention.</source>
      <translation>在 Radeon 上，请构建其 Triton 后端：设置下面的变量，并使用“pip install --no-build-isolation”；运行时也必须设置该变量。或者使用 PyTorch 自带的注意力实现。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>vLLM's attention back end cannot run this model.</source>
      <translation>vLLM 的注意力后端无法运行此模型。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Start it with “--attention-backend TRITON_ATTN”, or update vLLM.</source>
      <translation>请用“--attention-backend TRITON_ATTN”启动它，或更新 vLLM。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>vLLM's attention kernel for Triton does not compile for this GPU.</source>
      <translation>vLLM 的 Triton 注意力核函数无法为此 GPU 编译。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Turn it off, or update vLLM and Triton.</source>
      <translation>请将其关闭，或更新 vLLM 和 Triton。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>vLLM chose a kernel for this quantisation that exists only for NVIDIA's GPUs.</source>
      <translation>vLLM 为这种量化方式选择了仅支持 NVIDIA GPU 的核函数。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Update vLLM, which then avoids Marlin on ROCm. For AWQ, set VLLM_USE_TRITON_AWQ=1. Otherwise take the model in another quantisation, such as GPTQ, or in bf16.</source>
      <translation>请更新 vLLM，新版在 ROCm 上会避开 Marlin。对于 AWQ，请设置 VLLM_USE_TRITON_AWQ=1。否则请改用其他量化方式（例如 GPTQ）或 bf16 格式的模型。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>This PyTorch has no fused attention for this GPU.</source>
      <translation>此 PyTorch 没有适用于此 GPU 的融合注意力。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The run uses the plain kernel, which is slower and needs more memory. On RDNA3 and later, install a current PyTorch made for this GPU, and set TORCH_ROCM_AOTRITON_ENABLE_EXPERIMENTAL=1. On older GPUs, start ComfyUI with --use-split-cross-attention.</source>
      <translation>本次运行使用的是普通核函数，速度较慢且需要更多内存。在 RDNA3 及更新的 GPU 上，请安装面向此 GPU 的最新 PyTorch，并设置 TORCH_ROCM_AOTRITON_ENABLE_EXPERIMENTAL=1。在较旧的 GPU 上，请用 --use-split-cross-attention 启动 ComfyUI。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>This bitsandbytes was built without ROCm.</source>
      <translation>此 bitsandbytes 构建时未包含 ROCm 支持。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>That matters only for 4-bit and 8-bit models and optimisers. For those, upgrade it to 0.50 or later.</source>
      <translation>这只影响 4 位和 8 位的模型和优化器。如需使用它们，请将其升级到 0.50 或更新版本。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>AITER's 4-bit kernels need a later GPU than this one.</source>
      <translation>AITER 的 4 位核函数需要比此 GPU 更新的型号。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Turn them off with the variable below, or update vLLM. If the model itself is in MXFP4, take it in another format.</source>
      <translation>请用下面的变量关闭它们，或更新 vLLM。如果模型本身是 MXFP4 格式，请换用其他格式。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>AITER waits for another process to compile a kernel.</source>
      <translation>AITER 正在等待另一个进程编译核函数。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The first start can take a quarter of an hour. If no compiler is running, an earlier run left its lock: stop the program, and delete the file that the message names.</source>
      <translation>首次启动可能需要一刻钟。如果没有编译器在运行，说明之前的运行留下了锁：请停止程序，并删除消息中提到的文件。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>This GPU has no bf16 instructions, though PyTorch says that it does.</source>
      <translation>此 GPU 没有 bf16 指令，尽管 PyTorch 声称它有。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Use float16 in place of bfloat16, or update the program and Triton, which then avoid them.</source>
      <translation>请用 float16 代替 bfloat16，或更新程序和 Triton，更新后它们会避开这些指令。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The 8-bit mode of this bitsandbytes does not work on this GPU.</source>
      <translation>此 bitsandbytes 的 8 位模式在此 GPU 上无法工作。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Upgrade it to 0.50 or later, or load the model in 4 bits.</source>
      <translation>请将它升级到 0.50 或更新版本，或以 4 位加载模型。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>This build of flash-attention does not fit the GPU or its caller.</source>
      <translation>此 flash-attention 构建与 GPU 或调用它的程序不匹配。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Update flash-attn and the program that uses it, or go back if it began with an update. On a Radeon, build its Triton back end: set the variable below, both for “pip install --no-build-isolation” and when it runs. Or uninstall flash-attn, and use PyTorch's own attention.</source>
      <translation>请更新 flash-attn 和使用它的程序；如果问题是更新后出现的，请回退。在 Radeon 上，请构建其 Triton 后端：执行“pip install --no-build-isolation”时和运行时都要设置下面的变量。或者卸载 flash-attn，改用 PyTorch 自带的注意力实现。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The build did not see a PyTorch for ROCm.</source>
      <translation>构建时未找到 ROCm 版的 PyTorch。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Install the ROCm build of PyTorch first, and then this package with --no-build-isolation.</source>
      <translation>请先安装 ROCm 版的 PyTorch，再用 --no-build-isolation 安装该软件包。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The model computed invalid numbers.</source>
      <translation>模型算出了无效数值。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Upgrade bitsandbytes to 0.50 or later if the model uses it. Try bf16 in place of fp16, and attn_implementation="eager". Do without expandable_segments and HSA_OVERRIDE_GFX_VERSION. If it happens only with several GPUs, add the kernel parameter iommu=pt.</source>
      <translation>如果模型使用 bitsandbytes，请将其升级到 0.50 或更新版本。请尝试用 bf16 代替 fp16，设置 attn_implementation="eager"，并去掉 expandable_segments 和 HSA_OVERRIDE_GFX_VERSION。如果只在使用多个 GPU 时出现，请添加内核参数 iommu=pt。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The log ends while ComfyUI loads or first uses a model.</source>
      <translation>日志在 ComfyUI 加载或首次使用模型时结束。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>If it stands still while loading, start it with --disable-mmap, or with --disable-dynamic-vram, --disable-pinned-memory and --disable-async-offload. If it stops at the VAE, set MIOPEN_FIND_MODE=2 and decode in tiles. If it began with an update, go back to the version or image before.</source>
      <translation>如果在加载时停住不动，请用 --disable-mmap 启动它，或用 --disable-dynamic-vram、--disable-pinned-memory 和 --disable-async-offload 启动。如果停在 VAE 处，请设置 MIOPEN_FIND_MODE=2 并分块解码。如果问题是更新后出现的，请回退到之前的版本或镜像。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Update ComfyUI with its requirements, or take the model in another format. The GPU and ROCm are not at fault.</source>
      <translation>请更新 ComfyUI 及其依赖，或换用其他格式的模型。问题不在 GPU 和 ROCm。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>vLLM has no kernel for this quantisation with this number format on this GPU.</source>
      <translation>在此 GPU 上，vLLM 没有适用于此量化方式与此数值格式组合的核函数。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Start it with --dtype float16. If that does not help, update vLLM, or take the model in another quantisation.</source>
      <translation>请用 --dtype float16 启动它。如果无效，请更新 vLLM，或换用其他量化方式的模型。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>This PyTorch was built without MAGMA, which this operation of linear algebra needs.</source>
      <translation>此 PyTorch 构建时未包含 MAGMA，而这项线性代数运算需要它。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Update PyTorch, or install a build that has MAGMA. Until then, do this operation on the CPU: move the tensor there with .cpu().</source>
      <translation>请更新 PyTorch，或安装包含 MAGMA 的版本。在此之前，请在 CPU 上执行此运算：用 .cpu() 将张量移过去。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Triton cannot use the folder in which it keeps its kernels.</source>
      <translation>Triton 无法使用它存放核函数的文件夹。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Set TRITON_CACHE_DIR and TORCHINDUCTOR_CACHE_DIR to a folder of your own on a local disk that is not mounted with noexec.</source>
      <translation>请将 TRITON_CACHE_DIR 和 TORCHINDUCTOR_CACHE_DIR 设为您自己的文件夹，该文件夹须位于未以 noexec 挂载的本地磁盘上。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>MIOpen cannot write to its cache.</source>
      <translation>MIOpen 无法写入其缓存。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Give it a folder that can be written, in MIOPEN_USER_DB_PATH and MIOPEN_CUSTOM_CACHE_DIR.</source>
      <translation>请在 MIOPEN_USER_DB_PATH 和 MIOPEN_CUSTOM_CACHE_DIR 中为它指定可写入的文件夹。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>rocSHMEM looks for libnuma under a name that only its development package has.</source>
      <translation>rocSHMEM 查找 libnuma 时所用的文件名只存在于其开发包中。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Install that package (libnuma-dev or numactl-devel), or take later packages of ROCm, which bring the library. If the program goes on, nothing needs to be done.</source>
      <translation>请安装该软件包（libnuma-dev 或 numactl-devel），或改用自带该库的较新 ROCm 软件包。如果程序能继续运行，则无需处理。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Update transformers and the program that loads the model, such as vLLM. The GPU and ROCm are not at fault.</source>
      <translation>请更新 transformers 和加载模型的程序（例如 vLLM）。问题不在 GPU 和 ROCm。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>This PyTorch cannot run the grouped matrix product of mixture-of-experts models on ROCm.</source>
      <translation>此 PyTorch 无法在 ROCm 上运行混合专家（MoE）模型的分组矩阵乘法。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Install a current PyTorch, or turn the grouped product off in the program's settings.</source>
      <translation>请安装最新的 PyTorch，或在程序的设置中关闭分组矩阵乘法。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The model's file is incomplete or damaged.</source>
      <translation>模型文件不完整或已损坏。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Delete it, check that the disk has room, and download it again. The GPU and ROCm are not at fault.</source>
      <translation>请删除它，确认磁盘空间充足，然后重新下载。问题不在 GPU 和 ROCm。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>A faster attention failed, so ComfyUI uses PyTorch's own.</source>
      <translation>更快的注意力实现出错，因此 ComfyUI 改用了 PyTorch 自带的实现。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Take out --use-sage-attention or --use-flash-attention. To keep it, install the Triton that belongs to this PyTorch, with sageattention 1.0.6, or with flash-attn and FLASH_ATTENTION_TRITON_AMD_ENABLE=TRUE.</source>
      <translation>请去掉 --use-sage-attention 或 --use-flash-attention。如要保留，请安装与此 PyTorch 配套的 Triton，再配合 sageattention 1.0.6，或配合 flash-attn 和 FLASH_ATTENTION_TRITON_AMD_ENABLE=TRUE 使用。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The log ends before ComfyUI's first step is done.</source>
      <translation>日志在 ComfyUI 完成第一步之前结束。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The first step can take minutes; MIOPEN_FIND_MODE=2 shortens that. If it stands still, start ComfyUI with --disable-dynamic-vram, --disable-pinned-memory and --use-split-cross-attention. Update PyTorch, or go back if it began with an update. If the kernel log shows a hang, add the kernel parameter amdgpu.cwsr_enable=0.</source>
      <translation>第一步可能需要几分钟；MIOPEN_FIND_MODE=2 可缩短这段时间。如果停住不动，请用 --disable-dynamic-vram、--disable-pinned-memory 和 --use-split-cross-attention 启动 ComfyUI。请更新 PyTorch；如果问题是更新后出现的，请回退。如果内核日志显示发生了卡死，请添加内核参数 amdgpu.cwsr_enable=0。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The log ends while vLLM measures the memory that the model needs for images.</source>
      <translation>日志在 vLLM 测量模型处理图像所需的内存时结束。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>On a Radeon, MIOpen can take very long over this. If it stands still, start vLLM with --skip-mm-profiling, or set MIOPEN_FIND_MODE=2, and update vLLM.</source>
      <translation>在 Radeon 上，MIOpen 在这一步可能耗时很久。如果停住不动，请用 --skip-mm-profiling 启动 vLLM 或设置 MIOPEN_FIND_MODE=2，并更新 vLLM。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Training computes invalid numbers.</source>
      <translation>训练时算出了无效数值。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Upgrade bitsandbytes to 0.50 or later if the model uses it, and update PyTorch. Try bf16 in place of fp16, and attn_implementation="eager". Remove HSA_OVERRIDE_GFX_VERSION if it is set.</source>
      <translation>如果模型使用 bitsandbytes，请将其升级到 0.50 或更新版本；并请更新 PyTorch。请尝试用 bf16 代替 fp16，并设置 attn_implementation="eager"。如果设置了 HSA_OVERRIDE_GFX_VERSION，请移除它。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The program runs on the CPU, at least in part.</source>
      <translation>该程序至少有一部分在 CPU 上运行。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The command below tests whether PyTorch can use the GPU. If it can, update the program: it may accept only NVIDIA's GPUs, or have a setting for the device. Otherwise install a PyTorch for ROCm in the program's environment.</source>
      <translation>下面的命令会测试 PyTorch 能否使用 GPU。如果可以，请更新该程序：它可能只接受 NVIDIA 的 GPU，或者有选择设备的设置。否则，请在该程序的环境中安装适用于 ROCm 的 PyTorch。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The program stands still, and the log does not show why.</source>
      <translation>程序卡住了，日志未显示原因。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Update the program, or go back if it began with an update. If it stops while it loads a model, try a smaller one, and turn off its memory mapping. The command below tests whether this kernel is slow at that.</source>
      <translation>请更新该程序；如果问题始于某次更新，请回退。如果它在加载模型时卡住，请尝试较小的模型，并关闭其内存映射。下面的命令会测试此内核在这方面是否缓慢。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>The GPUs wait for each other, as RCCL's default protocol makes RDNA4 do.</source>
      <translation>各 GPU 在相互等待，RCCL 的默认协议在 RDNA4 上会导致这种情况。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>Use the simple protocol. If that is not enough, set NCCL_P2P_DISABLE=1, add the kernel parameter iommu=pt, or go back to the RCCL of ROCm 7.1.1.</source>
      <translation>请使用简单协议。如果仍不行，请设置 NCCL_P2P_DISABLE=1，添加内核参数 iommu=pt，或回退到 ROCm 7.1.1 的 RCCL。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>The processes cannot share GPU memory in the way that ROCm tried.</source>
      <translation>各进程无法按 ROCm 尝试的方式共享显存。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>Unset HSA_ENABLE_IPC_MODE_LEGACY, which vLLM's images set to 1; older ROCm needs it set to 0. If that does not help, NCCL_P2P_DISABLE=1 avoids sharing. Otherwise update the kernel and ROCm together.</source>
      <translation>请取消设置 HSA_ENABLE_IPC_MODE_LEGACY（vLLM 的镜像将它设为 1）；较旧的 ROCm 则需要将它设为 0。如果无效，可用 NCCL_P2P_DISABLE=1 避免共享。如果仍不行，请同时更新内核和 ROCm。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>RCCL refuses to run without a variable on this GPU and firmware.</source>
      <translation>在此 GPU 和固件上，不设置某个变量，RCCL 就拒绝运行。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>Set it for every process.</source>
      <translation>请为每个进程设置该变量。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>PyTorch's watchdog disturbed the capture of a graph, a fault of ROCm 7.0 and 7.1.</source>
      <translation>PyTorch 的看门狗干扰了计算图的捕获，这是 ROCm 7.0 和 7.1 的缺陷。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>Set the variable below, or update ROCm. vLLM's --enforce-eager avoids graphs.</source>
      <translation>请设置下面的变量，或更新 ROCm。vLLM 的 --enforce-eager 可避免使用计算图。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>Ray refuses ROCR_VISIBLE_DEVICES.</source>
      <translation>Ray 不接受 ROCR_VISIBLE_DEVICES。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>Choose GPUs with HIP_VISIBLE_DEVICES alone.</source>
      <translation>请只用 HIP_VISIBLE_DEVICES 选择 GPU。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>The program asks for another GPU than the variables let it see.</source>
      <translation>程序请求的 GPU 不在变量允许它看到的范围内。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>Set only HIP_VISIBLE_DEVICES, and unset ROCR_VISIBLE_DEVICES and CUDA_VISIBLE_DEVICES: with several set, one numbers only the GPUs that another leaves visible. Start no more processes than there are GPUs. Under Ray, set RAY_EXPERIMENTAL_NOSET_HIP_VISIBLE_DEVICES=1.</source>
      <translation>请只设置 HIP_VISIBLE_DEVICES，并取消设置 ROCR_VISIBLE_DEVICES 和 CUDA_VISIBLE_DEVICES：同时设置多个时，一个变量的编号只在另一个变量筛选后剩下的 GPU 中计算。启动的进程数不要超过 GPU 数量。在 Ray 下，请设置 RAY_EXPERIMENTAL_NOSET_HIP_VISIBLE_DEVICES=1。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>The GPUs could not exchange data.</source>
      <translation>GPU 之间无法交换数据。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>Turn off direct transfers with the variable below, and add the kernel parameter iommu=pt. Give vLLM --disable-custom-all-reduce, and a container --ipc=host. On RDNA4, set NCCL_PROTO=Simple. If there is also an integrated GPU, hide it with HIP_VISIBLE_DEVICES. Otherwise update ROCm and the program, or go back if it began with an update.</source>
      <translation>请用下面的变量关闭直接传输，并添加内核参数 iommu=pt。为 vLLM 加上 --disable-custom-all-reduce，为容器加上 --ipc=host。在 RDNA4 上，请设置 NCCL_PROTO=Simple。如果还有集成显卡，请用 HIP_VISIBLE_DEVICES 将其隐藏。如果仍不行，请更新 ROCm 和程序；如果问题是更新后出现的，请回退。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>vLLM's workers do not answer: they are still compiling, or the GPUs wait for each other.</source>
      <translation>vLLM 的工作进程没有响应：它们仍在编译，或各 GPU 在相互等待。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>If it lasts, set NCCL_P2P_DISABLE=1, and on RDNA4 NCCL_PROTO=Simple. Add the kernel parameter iommu=pt, and try --disable-custom-all-reduce, --enforce-eager and --no-async-scheduling. Otherwise update vLLM, or go back if it began with an update.</source>
      <translation>如果一直如此，请设置 NCCL_P2P_DISABLE=1，在 RDNA4 上再设置 NCCL_PROTO=Simple。请添加内核参数 iommu=pt，并尝试 --disable-custom-all-reduce、--enforce-eager 和 --no-async-scheduling。如果仍不行，请更新 vLLM；如果问题是更新后出现的，请回退。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>The IOMMU translates transfers between the GPUs, which can hang them.</source>
      <translation>IOMMU 会对 GPU 之间的传输进行地址转换，这可能导致卡死。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>Add the kernel parameter iommu=pt. Until then, NCCL_P2P_DISABLE=1 avoids such transfers; vLLM also needs --disable-custom-all-reduce.</source>
      <translation>请添加内核参数 iommu=pt。在此之前，NCCL_P2P_DISABLE=1 可避免此类传输；vLLM 还需要 --disable-custom-all-reduce。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>RCCL finds no network interface for its processes to meet on.</source>
      <translation>RCCL 找不到可供其进程相互联络的网络接口。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>Name one that exists in NCCL_SOCKET_IFNAME; on a single machine, lo will do.</source>
      <translation>请在 NCCL_SOCKET_IFNAME 中指定一个存在的接口；单机上用 lo 即可。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>The program made worker processes by forking after it had opened the GPU.</source>
      <translation>程序在打开 GPU 之后通过 fork 创建了工作进程。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>Start them with “spawn”: multiprocessing.set_start_method("spawn") in your own code, or the variable below for vLLM.</source>
      <translation>请用“spawn”方式启动它们：在您自己的代码中使用 multiprocessing.set_start_method("spawn")，vLLM 则使用下面的变量。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>RCCL cannot register memory with the network card.</source>
      <translation>RCCL 无法向网卡注册内存。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>Lift the limit on locked memory (“ulimit -l unlimited”, or “--ulimit memlock=-1” for a container). If that is not enough, NCCL_IB_DISABLE=1 does without RDMA.</source>
      <translation>请解除锁定内存的上限（“ulimit -l unlimited”，容器则用“--ulimit memlock=-1”）。如果仍不行，可用 NCCL_IB_DISABLE=1 停用 RDMA。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>The log ends while the GPUs connect; if it stands still, they wait for each other.</source>
      <translation>日志在 GPU 相互连接时结束；如果停住不动，说明它们在互相等待。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>llama.cpp could not set up its exchange between the GPUs.</source>
      <translation>llama.cpp 无法建立 GPU 之间的数据交换。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>If there is also an integrated GPU, hide it with HIP_VISIBLE_DEVICES. Otherwise use “--split-mode layer”, or build it with -DGGML_CUDA_NO_PEER_COPY=ON.</source>
      <translation>如果还有集成显卡，请用 HIP_VISIBLE_DEVICES 将其隐藏。否则请使用“--split-mode layer”，或用 -DGGML_CUDA_NO_PEER_COPY=ON 构建。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>The processes of this job could not connect to each other.</source>
      <translation>此作业的各个进程无法相互连接。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>On every machine, set GLOO_SOCKET_IFNAME and NCCL_SOCKET_IFNAME to the network interface that joins them, or to lo if there is only one machine. See that no firewall is in the way.</source>
      <translation>请在每台机器上将 GLOO_SOCKET_IFNAME 和 NCCL_SOCKET_IFNAME 设为连接这些机器的网络接口；如果只有一台机器，则设为 lo。请确认没有防火墙阻挡。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>RCCL asks for a variable that it needs for direct transfers over PCIe.</source>
      <translation>RCCL 要求设置一个变量，以便通过 PCIe 直接传输。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>Set the variable below, and add the kernel parameter iommu=pt. If the GPUs still wait for each other, set NCCL_P2P_DISABLE=1.</source>
      <translation>请设置下面的变量，并添加内核参数 iommu=pt。如果各 GPU 仍在相互等待，请设置 NCCL_P2P_DISABLE=1。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>This PyTorch, or a package beside it, is not a ROCm build.</source>
      <translation>此 PyTorch 或其配套软件包不是 ROCm 构建版。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>A plain “pip install” fetches the build for NVIDIA, also as another package's dependency, and pip keeps what is there. Uninstall torch, torchvision and torchaudio, and install the builds whose versions end in +rocm, with the ROCm index as --index-url; for a setup of this assistant, Repair does that.</source>
      <translation>直接运行“pip install”会获取 NVIDIA 版，作为其他软件包的依赖安装时也是如此，而且 pip 会保留已装的版本。请卸载 torch、torchvision 和 torchaudio，再将 ROCm 索引指定为 --index-url，安装版本号以 +rocm 结尾的版本；对于本助手创建的安装环境，“修复”会完成这些操作。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>This vLLM, or its PyTorch, is the build for NVIDIA.</source>
      <translation>此 vLLM 或其 PyTorch 是 NVIDIA 版。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>Install vLLM's ROCm wheel into a new environment, from wheels.vllm.ai/rocm with the Python that it is for (3.12): any other silently gets the CUDA wheel. Or use the image vllm/vllm-openai-rocm.</source>
      <translation>请从 wheels.vllm.ai/rocm 将 vLLM 的 ROCm wheel 包安装到新环境中，并使用其对应的 Python（3.12）：其他版本会在没有提示的情况下装上 CUDA wheel 包。也可以使用镜像 vllm/vllm-openai-rocm。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>This flash-attention, or its PyTorch, was built for NVIDIA.</source>
      <translation>此 flash-attention 或其 PyTorch 是为 NVIDIA 构建的。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>See that torch's version ends in +rocm. Then uninstall flash-attn, or build it again with FLASH_ATTENTION_TRITON_AMD_ENABLE=TRUE and --no-build-isolation.</source>
      <translation>请确认 torch 的版本号以 +rocm 结尾。然后卸载 flash-attn，或用 FLASH_ATTENTION_TRITON_AMD_ENABLE=TRUE 和 --no-build-isolation 重新构建它。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>PyTorch cannot use the GPU, most often because it is not a ROCm build.</source>
      <translation>PyTorch 无法使用 GPU，最常见的原因是它不是 ROCm 构建版。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>Its version must end in +rocm: if not, uninstall it and install it from a ROCm index, in a release that knows this GPU. If it does, join the groups render and video, unset any …_VISIBLE_DEVICES variable, and pass a container /dev/kfd and /dev/dri. Under WSL, delete libhsa-runtime64.so from torch/lib, so that the system's is used.</source>
      <translation>其版本号必须以 +rocm 结尾。如果不是，请卸载它，再从 ROCm 索引安装能识别此 GPU 的版本。如果是，请加入 render 和 video 组，取消设置所有 …_VISIBLE_DEVICES 变量；使用容器时，请传入 /dev/kfd 和 /dev/dri。在 WSL 下，请从 torch/lib 中删除 libhsa-runtime64.so，以便使用系统的版本。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>Install librocdxg and AMD's current Windows driver, and before ROCm 7.13 set HSA_ENABLE_DXG_DETECTION=1. If rocminfo sees the GPU, the program's own libhsa-runtime64.so is in the way: delete it from torch/lib, so that the system's is used.</source>
      <translation>请安装 librocdxg 和 AMD 最新的 Windows 驱动，ROCm 7.13 之前的版本还需设置 HSA_ENABLE_DXG_DETECTION=1。如果 rocminfo 能看到 GPU，说明问题出在程序自带的 libhsa-runtime64.so：请将它从 torch/lib 中删除，以便使用系统的版本。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>A package was built for another major version of NumPy than the one installed.</source>
      <translation>某个软件包构建时所用的 NumPy 主版本与已安装的不同。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>Update that package, or go back to NumPy 1, which PyTorch needs before its release 2.3.</source>
      <translation>请更新该软件包，或退回 NumPy 1；2.3 版之前的 PyTorch 需要 NumPy 1。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>PyTorch and a package built on it are from releases that do not belong together.</source>
      <translation>PyTorch 与基于它构建的某个软件包版本不配套。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>Uninstall torch, torchvision and torchaudio, and install them again in one command from one ROCm index; of nightlies, name versions of one date. Rebuild or update any other package that was made for another PyTorch.</source>
      <translation>请卸载 torch、torchvision 和 torchaudio，再用一条命令从同一个 ROCm 索引重新安装；如果是每夜构建，请指定同一日期的版本。为其他 PyTorch 构建的软件包都需重新构建或更新。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>vLLM was built for another PyTorch than the one that is installed.</source>
      <translation>构建 vLLM 所用的 PyTorch 与已安装的不同。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>Install vLLM's ROCm wheel into a new environment, from wheels.vllm.ai/rocm, and keep the torch, torchvision and torchaudio that it brings. Or build vLLM again for this PyTorch, or use the image vllm/vllm-openai-rocm.</source>
      <translation>请从 wheels.vllm.ai/rocm 将 vLLM 的 ROCm wheel 包安装到新环境中，并保留随它安装的 torch、torchvision 和 torchaudio。或者为此 PyTorch 重新构建 vLLM，或使用镜像 vllm/vllm-openai-rocm。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>The software expects another release of ROCm than the one that it found.</source>
      <translation>该软件要求的 ROCm 版本与它找到的不同。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>Use programs and ROCm from releases that belong together, and keep any second ROCm, such as the distribution's, out of PATH and LD_LIBRARY_PATH; pip's packages bring their own. The command below names a matching PyTorch and ROCm. If it began with an update, go back to the version or image before.</source>
      <translation>请使用版本相互配套的程序和 ROCm，且不要让另一套 ROCm（例如发行版自带的）出现在 PATH 和 LD_LIBRARY_PATH 中；pip 的软件包自带 ROCm。下面的命令会给出相互匹配的 PyTorch 和 ROCm。如果问题是更新后出现的，请回退到之前的版本或镜像。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>Ollama loads parts of ROCm from different releases.</source>
      <translation>Ollama 加载了来自不同版本的 ROCm 组件。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>Update every ROCm package and Ollama together, or use Ollama's own ROCm archive with no other ROCm on LD_LIBRARY_PATH.</source>
      <translation>请同时更新所有 ROCm 软件包和 Ollama，或使用 Ollama 自己的 ROCm 压缩包，并确保 LD_LIBRARY_PATH 中没有其他 ROCm。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>llama.cpp meets another release of ROCm than it was made for.</source>
      <translation>llama.cpp 遇到的 ROCm 版本与构建时所用的不同。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>Update it, and build it in a clean folder against one ROCm. Remove the distribution's older HIP (hipcc and libamdhip64-dev), and keep any second ROCm out of PATH and LD_LIBRARY_PATH.</source>
      <translation>请更新它，并在干净的文件夹中只针对一套 ROCm 构建。请移除发行版较旧的 HIP（hipcc 和 libamdhip64-dev），且不要让另一套 ROCm 出现在 PATH 和 LD_LIBRARY_PATH 中。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>The Python that ran has no {package}.</source>
      <translation>所运行的 Python 中没有 {package}。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>Most often the environment that holds it is not active. The command below runs a program in the current setup; if there is none, install one first.</source>
      <translation>最常见的原因是包含它的环境未激活。下面的命令会在当前安装环境中运行程序；如果还没有安装环境，请先安装一个。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>A package needs {package} to build, but is built in an empty environment of its own.</source>
      <translation>某个软件包在构建时需要 {package}，但它是在独立的空环境中构建的。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>pip may not install into the system's Python.</source>
      <translation>不允许 pip 安装到系统的 Python 中。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>Make a virtual environment, and install there. Do not use --break-system-packages.</source>
      <translation>请创建虚拟环境并在其中安装。不要使用 --break-system-packages。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>The packages do not support this version of Python.</source>
      <translation>这些软件包不支持此版本的 Python。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>Make the environment with a Python that they were built for; a wheel's name tells, as cp312 does for 3.12. The command below names one.</source>
      <translation>请用它们支持的 Python 创建环境；从 wheel 包的名称可以看出，例如 cp312 表示 3.12。下面的命令会给出一个版本。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>The index has no such {package} for this Python.</source>
      <translation>索引中没有适用于此 Python 的相应 {package}。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>Either it has none for this version of Python, which is often too new, or its address is wrong. The command below names a Python and an index that fit.</source>
      <translation>要么它没有适用于此 Python 版本的软件包（往往是 Python 太新），要么其地址有误。下面的命令会给出合适的 Python 和索引。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>A package uses something that torchaudio or torchvision has removed.</source>
      <translation>某个软件包使用了 torchaudio 或 torchvision 已移除的功能。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>Update the package that the traceback names. Otherwise go back to an earlier PyTorch with its companions: torchaudio 2.8 is the last with its own audio back ends.</source>
      <translation>请更新回溯信息中提到的软件包。否则请回退到较早的 PyTorch 及其配套软件包：torchaudio 2.8 是最后一个自带音频后端的版本。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>This PyTorch was built without torch.distributed.</source>
      <translation>此 PyTorch 构建时未包含 torch.distributed。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>Install a build that has it; those for Windows do not. Or update the package that asks for it, or uninstall that if it is optional, as torchao is.</source>
      <translation>请安装包含它的版本；Windows 版不包含。或者更新需要它的软件包；如果该软件包是可选的（例如 torchao），也可以卸载。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>PyTorch took NVIDIA's monitoring package as a sign that AMD's is installed.</source>
      <translation>PyTorch 发现了 NVIDIA 的监控软件包，便误以为 AMD 的也已安装。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>Uninstall NVIDIA's, or update PyTorch, or install the amdsmi of your ROCm.</source>
      <translation>请卸载 NVIDIA 的软件包，或更新 PyTorch，或安装您的 ROCm 附带的 amdsmi。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>Two copies of LLVM meet in one program.</source>
      <translation>同一个程序中加载了两份 LLVM。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>Let it load only one ROCm: with PyTorch's or AMD's packages for Python, take /opt/rocm and _rocm_sdk_devel out of LD_LIBRARY_PATH. With a system ROCm, put its own lib/llvm/lib before any other LLVM.</source>
      <translation>请让它只加载一个 ROCm：使用 PyTorch 或 AMD 的 Python 软件包时，请从 LD_LIBRARY_PATH 中移除 /opt/rocm 和 _rocm_sdk_devel。使用系统的 ROCm 时，请将它自己的 lib/llvm/lib 排在其他所有 LLVM 之前。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>This PyTorch was built for NVIDIA's GPUs, and runs on the CPU.</source>
      <translation>此 PyTorch 是为 NVIDIA GPU 构建的，目前在 CPU 上运行。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>Uninstall torch, torchvision and torchaudio, and install the builds whose versions end in +rocm, with the ROCm index as --index-url.</source>
      <translation>请卸载 torch、torchvision 和 torchaudio，再将 ROCm 索引指定为 --index-url，安装版本号以 +rocm 结尾的版本。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The program also uses the integrated GPU, and probably fails there.</source>
      <translation>程序还使用了集成显卡，很可能是在那上面出错的。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Show it only the card, which is device {card_index}. If it still fails, update the program, in a build made for the card.</source>
      <translation>请只让它看到独立显卡，即设备 {card_index}。如果仍然出错，请更新程序，并选用为该显卡构建的版本。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The program also sees the integrated GPU, and probably fails there.</source>
      <translation>程序还识别到了集成显卡，很可能是在那上面出错的。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Set ROCR_VISIBLE_DEVICES to the card's number, counting rocminfo's GPUs from 0, or turn the integrated graphics off in the firmware.</source>
      <translation>请将 ROCR_VISIBLE_DEVICES 设为独立显卡的编号（按 rocminfo 列出的 GPU 从 0 数起），或在固件中关闭集成显卡。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The override {doubtful_override} makes the GPU run another chip's code, which probably caused this.</source>
      <translation>覆盖设置 {doubtful_override} 使 GPU 运行其他芯片的代码，这很可能就是原因。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Remove HSA_OVERRIDE_GFX_VERSION wherever it is set, and use a current build made for this GPU. If the fault stays, update the kernel and linux-firmware, or go back if it began with an update. The kernel parameter amdgpu.cwsr_enable=0 may also help.</source>
      <translation>请移除各处设置的 HSA_OVERRIDE_GFX_VERSION，并使用为此 GPU 构建的最新版本。如果故障依旧，请更新内核和 linux-firmware；如果问题是更新后出现的，请回退。内核参数 amdgpu.cwsr_enable=0 也可能有帮助。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The override {crashing_override} cannot work on this GPU.</source>
      <translation>覆盖设置 {crashing_override} 在此 GPU 上不可行。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Remove HSA_OVERRIDE_GFX_VERSION wherever it is set, and use a build made for this GPU.</source>
      <translation>请移除各处设置的 HSA_OVERRIDE_GFX_VERSION，并使用为此 GPU 构建的版本。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>bitsandbytes holds no working code for this GPU.</source>
      <translation>bitsandbytes 不含可在此 GPU 上运行的代码。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Upgrade it to 0.50 or later, or build its current sources with -DCOMPUTE_BACKEND=hip and this GPU's target in -DBNB_ROCM_ARCH. Or load the model without bitsandbytes, in bf16 or fp16.</source>
      <translation>请将它升级到 0.50 或更新版本，或用 -DCOMPUTE_BACKEND=hip 构建其最新源代码，并在 -DBNB_ROCM_ARCH 中指定此 GPU 的目标架构。也可以不用 bitsandbytes，以 bf16 或 fp16 加载模型。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>vLLM failed in AITER, which is made for Instinct cards.</source>
      <translation>vLLM 在 AITER 中出错，AITER 是为 Instinct 显卡设计的。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The GPU's firmware, MES 0x83 of linux-firmware 20251125, is known to cause this.</source>
      <translation>已知该 GPU 的固件（linux-firmware 20251125 中的 MES 0x83）会导致此问题。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Update linux-firmware to a release of 2026, or go back to 20251111. Rebuild the boot image and restart.</source>
      <translation>请将 linux-firmware 更新到 2026 年的版本，或回退到 20251111。然后重新生成引导镜像并重启。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>MIOpen needs rocRAND's headers to compile a kernel.</source>
      <translation>MIOpen 编译核函数需要 rocRAND 的头文件。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install rocrand-dev, or “rocm[devel]” with AMD's packages for Python, and point ROCM_PATH at that ROCm. Or do without MIOpen: torch.backends.cudnn.enabled = False.</source>
      <translation>请安装 rocrand-dev（使用 AMD 的 Python 软件包时则安装“rocm[devel]”），并将 ROCM_PATH 指向该 ROCm。也可以不用 MIOpen：torch.backends.cudnn.enabled = False。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>MIOpen cannot find the header {missing_header} while it compiles a kernel.</source>
      <translation>MIOpen 编译核函数时找不到头文件 {missing_header}。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install your distribution's C++ development files (g++, or the libstdc++ development package of the newest GCC). Or do without MIOpen: torch.backends.cudnn.enabled = False.</source>
      <translation>请安装发行版的 C++ 开发文件（g++，或最新 GCC 的 libstdc++ 开发包）。也可以不用 MIOpen：torch.backends.cudnn.enabled = False。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>HSA_OVERRIDE_GFX_VERSION is not three numbers such as 10.3.0, which stops ROCm from starting.</source>
      <translation>HSA_OVERRIDE_GFX_VERSION 不是形如 10.3.0 的三个数字，导致 ROCm 无法启动。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Remove it from your shell's start-up files.</source>
      <translation>请从 shell 启动文件中移除它。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The software holds no code for this GPU.</source>
      <translation>该软件不含适用于此 GPU 的代码。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install or build packages made for this GPU, on a current ROCm; the command below names them. With AMD's wheels, that means torch's [device-gfx…] extra, or another version of torch if you have it already. If there is also an integrated GPU, hide it with HIP_VISIBLE_DEVICES. Many GPUs can also run a relative's code: set HSA_OVERRIDE_GFX_VERSION to 10.3.0 for an RX 6000 card, or to 11.0.0 for an RX 7000 card or a Ryzen AI processor.</source>
      <translation>请基于最新的 ROCm 安装或构建面向此 GPU 的软件包；下面的命令会列出它们。使用 AMD 的 wheel 包时，需带上 torch 的可选依赖 [device-gfx…]；如果已经带上，请换一个 torch 版本。如果还有集成显卡，请用 HIP_VISIBLE_DEVICES 将其隐藏。许多 GPU 也能运行相近型号的代码：RX 6000 显卡请将 HSA_OVERRIDE_GFX_VERSION 设为 10.3.0，RX 7000 显卡或 Ryzen AI 处理器则设为 11.0.0。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>PyTorch was installed without the device packages for {target}.</source>
      <translation>安装 PyTorch 时未安装 {target} 的设备软件包。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install torch[device-{target}] and torchvision[device-{target}] from the same index and in the same version. If they are there already, take a later or an earlier release, and show the program only one kind of GPU.</source>
      <translation>请从同一索引安装相同版本的 torch[device-{target}] 和 torchvision[device-{target}]。如果已安装，请换用更新或更早的版本，并只让程序看到一种 GPU。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>PyTorch was installed without the device packages for this GPU.</source>
      <translation>安装 PyTorch 时未安装此 GPU 的设备软件包。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install torch and torchvision with your GPU's extra, such as torch[device-gfx1151], from the same index and in the same version. If they are there already, take a later or an earlier release, and show the program only one kind of GPU.</source>
      <translation>请从同一索引以相同版本安装 torch 和 torchvision，并带上您的 GPU 的可选依赖，例如 torch[device-gfx1151]。如果已安装，请换用更新或更早的版本，并只让程序看到一种 GPU。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The software holds no code for gfx906, which AMD has dropped.</source>
      <translation>该软件不含适用于 gfx906 的代码，AMD 已停止支持它。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Use ROCm 6.3, or a rocBLAS built for gfx906: its library files can be copied into rocblas/library. Build the program for gfx906 too. llama.cpp also runs on Vulkan.</source>
      <translation>请使用 ROCm 6.3，或为 gfx906 构建的 rocBLAS：可将其库文件复制到 rocblas/library 中。程序也需要为 gfx906 构建。llama.cpp 也可以在 Vulkan 上运行。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Ollama's own ROCm holds no code for this GPU.</source>
      <translation>Ollama 自带的 ROCm 不含适用于此 GPU 的代码。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Update Ollama with its ROCm archive, or go back a version if it began with an update. If there is also an integrated GPU, hide it with ROCR_VISIBLE_DEVICES. An RX 6600 or 6700 needs HSA_OVERRIDE_GFX_VERSION=10.3.0, and Radeon 780M or later graphics may need 11.0.0; remove any value that does not fit. Otherwise use Ollama's Vulkan back end.</source>
      <translation>请更新 Ollama 及其 ROCm 压缩包；如果问题是更新后出现的，请回退一个版本。如果还有集成显卡，请用 ROCR_VISIBLE_DEVICES 将其隐藏。RX 6600 或 6700 需要 HSA_OVERRIDE_GFX_VERSION=10.3.0，Radeon 780M 或更新的集成显卡可能需要 11.0.0；不匹配的值请移除。如果仍不行，请使用 Ollama 的 Vulkan 后端。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The software holds no code for {target}.</source>
      <translation>该软件不含适用于 {target} 的代码。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>This GPU can run a close relative's code: set the override below. Packages made for {target} need none.</source>
      <translation>此 GPU 可以运行相近型号的代码：请使用下面的覆盖设置。面向 {target} 的软件包则无需设置。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Use a build made for {target}, on a current ROCm. Until then, the override below has worked, and llama.cpp also runs on Vulkan.</source>
      <translation>请使用基于最新 ROCm、为 {target} 构建的版本。在此之前，可以试试下面曾经奏效的覆盖设置；llama.cpp 也可以在 Vulkan 上运行。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>This llama.cpp, or its rocBLAS, holds no code for {target}.</source>
      <translation>此 llama.cpp 或其 rocBLAS 不含适用于 {target} 的代码。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Take a current build for this GPU, or build it in a clean folder with -DGGML_HIP=ON -DGPU_TARGETS={target}, on a current ROCm. Run it without HSA_OVERRIDE_GFX_VERSION. If there is also an integrated GPU, hide it with HIP_VISIBLE_DEVICES. Or use its Vulkan build, which needs no ROCm.</source>
      <translation>请使用为此 GPU 构建的最新版本，或基于最新的 ROCm，在干净的文件夹中用 -DGGML_HIP=ON -DGPU_TARGETS={target} 构建。运行时不要设置 HSA_OVERRIDE_GFX_VERSION。如果还有集成显卡，请用 HIP_VISIBLE_DEVICES 将其隐藏。也可以使用其 Vulkan 版，它不需要 ROCm。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>This llama.cpp, or its rocBLAS, holds no code for this GPU.</source>
      <translation>此 llama.cpp 或其 rocBLAS 不含适用于此 GPU 的代码。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Take a current build for this GPU, or build it in a clean folder with -DGGML_HIP=ON and, in -DGPU_TARGETS, the target that rocminfo names. If there is also an integrated GPU, hide it with HIP_VISIBLE_DEVICES. An RX 6600 or 6700 can also run with HSA_OVERRIDE_GFX_VERSION=10.3.0, and an RX 7600 with 11.0.0. Or use its Vulkan build, which needs no ROCm.</source>
      <translation>请使用为此 GPU 构建的最新版本，或在干净的文件夹中用 -DGGML_HIP=ON 构建，并在 -DGPU_TARGETS 中指定 rocminfo 显示的目标架构。如果还有集成显卡，请用 HIP_VISIBLE_DEVICES 将其隐藏。RX 6600 或 6700 设置 HSA_OVERRIDE_GFX_VERSION=10.3.0 后也能运行，RX 7600 则设为 11.0.0。也可以使用其 Vulkan 版，它不需要 ROCm。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The software holds no code for one of the GPUs.</source>
      <translation>该软件不含适用于其中某个 GPU 的代码。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Show it only cards of one kind with HIP_VISIBLE_DEVICES, leaving out any integrated GPU. Or install a current build that has code for each of them. Closely related cards can run the same code: set HSA_OVERRIDE_GFX_VERSION to 12.0.1 for RX 9000 cards, 11.0.0 for RX 7000, or 10.3.0 for RX 6000.</source>
      <translation>请用 HIP_VISIBLE_DEVICES 只让它看到同一种显卡，并排除集成显卡。或者安装含有每个 GPU 代码的最新版本。型号相近的显卡可以运行相同的代码：RX 9000 显卡请将 HSA_OVERRIDE_GFX_VERSION 设为 12.0.1，RX 7000 设为 11.0.0，RX 6000 设为 10.3.0。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install or build packages made for {target}, on a current ROCm; the command below names them. Until then, HSA_OVERRIDE_GFX_VERSION=11.0.0 often lets this GPU run a relative's code. If it began with an update, go back to the version before.</source>
      <translation>请基于最新的 ROCm 安装或构建面向 {target} 的软件包；下面的命令会列出它们。在此之前，HSA_OVERRIDE_GFX_VERSION=11.0.0 往往能让此 GPU 运行相近型号的代码。如果问题是更新后出现的，请回退到之前的版本。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The software holds no code for gfx1103.</source>
      <translation>该软件不含适用于 gfx1103 的代码。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install or build packages made for gfx1103; the command below names them. HSA_OVERRIDE_GFX_VERSION=11.0.2 or 11.0.0 lets it run a relative's code, but can hang this GPU.</source>
      <translation>请安装或构建面向 gfx1103 的软件包；下面的命令会列出它们。HSA_OVERRIDE_GFX_VERSION=11.0.2 或 11.0.0 能让此 GPU 运行相近型号的代码，但可能使它卡死。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The software holds no code for gfx1200.</source>
      <translation>该软件不含适用于 gfx1200 的代码。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install or build packages made for gfx1200, on ROCm 6.4.1 or later; the command below names them. If there is also an integrated GPU, hide it with HIP_VISIBLE_DEVICES. If the software has code for gfx1201 only, try HSA_OVERRIDE_GFX_VERSION=12.0.1.</source>
      <translation>请基于 ROCm 6.4.1 或更新版本安装或构建面向 gfx1200 的软件包；下面的命令会列出它们。如果还有集成显卡，请用 HIP_VISIBLE_DEVICES 将其隐藏。如果软件只有适用于 gfx1201 的代码，请尝试 HSA_OVERRIDE_GFX_VERSION=12.0.1。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The software holds no code that runs under the override {doubtful_override}.</source>
      <translation>该软件不含可在覆盖设置 {doubtful_override} 下运行的代码。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install a build made for this GPU's own gfx target, which the command below names, and remove HSA_OVERRIDE_GFX_VERSION.</source>
      <translation>请安装为此 GPU 自身的 gfx 目标架构构建的版本（下面的命令会给出），并移除 HSA_OVERRIDE_GFX_VERSION。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install or build packages made for {target}; the command below names them. If there is also an integrated GPU, hide it with HIP_VISIBLE_DEVICES. If it began with an update, go back to the version or image before.</source>
      <translation>请安装或构建面向 {target} 的软件包；下面的命令会列出它们。如果还有集成显卡，请用 HIP_VISIBLE_DEVICES 将其隐藏。如果问题是更新后出现的，请回退到之前的版本或镜像。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>A kernel is not in the GPU code that was loaded for it.</source>
      <translation>为某个核函数加载的 GPU 代码中没有该核函数。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Set AMD_COMGR_CACHE=0, since that cache can hand out the wrong code. If that does not help, the library was not built for this GPU.</source>
      <translation>请设置 AMD_COMGR_CACHE=0，因为该缓存可能给出错误的代码。若仍无效，则说明该库不是为此 GPU 构建的。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install torch and its amd-torch-device packages again, in one version: they have probably drifted apart. If that does not help, set AMD_COMGR_CACHE=0.</source>
      <translation>请重新安装相同版本的 torch 及其 amd-torch-device 软件包：它们的版本很可能已不一致。如果无效，请设置 AMD_COMGR_CACHE=0。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>One of the loaded libraries holds no code for this GPU.</source>
      <translation>已加载的某个库不含适用于此 GPU 的代码。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The run did not need that library. If an operation fails later, install or build it for this GPU.</source>
      <translation>此次运行未用到该库。如果之后有运算失败，请为此 GPU 安装或构建它。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install or build packages made for this GPU's gfx target. The command below names them.</source>
      <translation>请安装或构建面向此 GPU 的 gfx 目标架构的软件包。下面的命令会列出它们。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The program uses hipBLASLt, which does not serve this GPU or this operation.</source>
      <translation>程序使用了 hipBLASLt，但它不支持此 GPU 或此运算。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Make PyTorch use hipBLAS with the variable below; some versions also need DISABLE_ADDMM_CUDA_LT=1. Or install a later PyTorch made for this GPU, or go back if it began with an update. Models in int8 or fp8 cannot do without hipBLASLt: take those in fp16 or bf16.</source>
      <translation>请用下面的变量让 PyTorch 使用 hipBLAS；某些版本还需要 DISABLE_ADDMM_CUDA_LT=1。或者安装为此 GPU 构建的较新 PyTorch；如果问题是更新后出现的，请回退。int8 或 fp8 模型离不开 hipBLASLt：请改用其 fp16 或 bf16 版本。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Update the program and its ROCm, since later releases serve more GPUs. Until then, make rocBLAS do without hipBLASLt.</source>
      <translation>请更新程序及其 ROCm，新版本支持更多 GPU。在此之前，请让 rocBLAS 不使用 hipBLASLt。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>hipBLASLt holds no code for this GPU.</source>
      <translation>hipBLASLt 不含适用于此 GPU 的代码。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The run went on without it, perhaps more slowly. Update the program and its ROCm, since later releases serve more GPUs. To silence the message instead, set ROCBLAS_USE_HIPBLASLT=0.</source>
      <translation>程序没有用它，继续运行了下去，但可能较慢。请更新程序及其 ROCm，新版本支持更多 GPU。如果只想消除此消息，请设置 ROCBLAS_USE_HIPBLASLT=0。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Make PyTorch use hipBLAS with the variable below, or install a later PyTorch made for this GPU.</source>
      <translation>请用下面的变量让 PyTorch 使用 hipBLAS，或安装为此 GPU 构建的较新 PyTorch。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The GPU ran out of memory.</source>
      <translation>显存不足。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Use a smaller or quantised model, a shorter context, a smaller batch or resolution, or the program's low-memory mode, and close other programs that use the GPU. On an integrated GPU, reserve little memory for it in the BIOS, and raise the kernel parameter ttm.pages_limit.</source>
      <translation>请使用更小的或量化的模型、更短的上下文、更小的批大小或分辨率，或程序的低内存模式，并关闭其他使用 GPU 的程序。使用集成显卡时，请在 BIOS 中调小预留显存，并调大内核参数 ttm.pages_limit。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>ROCm could not make a queue on the GPU, which it reports as a lack of memory.</source>
      <translation>ROCm 无法在 GPU 上创建队列，并将其报告为内存不足。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>If there is also an integrated GPU, hide it with HIP_VISIBLE_DEVICES. On an integrated GPU alone, the driver and ROCm do not fit together: remove amdgpu-dkms, and use ROCm 7.2 or later with a current kernel and linux-firmware. Otherwise close other programs that use the GPU.</source>
      <translation>如果还有集成显卡，请用 HIP_VISIBLE_DEVICES 将其隐藏。如果只有集成显卡，说明驱动与 ROCm 不匹配：请移除 amdgpu-dkms，并使用 ROCm 7.2 或更新版本，配合最新的内核和 linux-firmware。否则请关闭其他使用 GPU 的程序。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>This kernel gives ROCm only about 15.5 GiB of the integrated GPU's memory.</source>
      <translation>此内核只让 ROCm 使用集成显卡约 15.5 GiB 的内存。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Use Linux 6.16.9 or later. Or reserve as little memory for graphics as the BIOS allows, and raise the kernel parameter ttm.pages_limit.</source>
      <translation>请使用 Linux 6.16.9 或更新版本。或者在 BIOS 中将预留显存调到最小，并调大内核参数 ttm.pages_limit。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>One operation asked for far more memory than any GPU has, as attention does without its fused kernel.</source>
      <translation>某项运算请求的内存远超任何 GPU 的容量，注意力计算在没有融合核函数时就会如此。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Turn that kernel on with the variable below. In vLLM, --skip-mm-profiling or a limit on images avoids the operation.</source>
      <translation>请用下面的变量开启该核函数。在 vLLM 中，使用 --skip-mm-profiling 或限制图像输入可避开该运算。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>ROCm sees only about 15.5 GiB of the integrated GPU's memory.</source>
      <translation>ROCm 只识别到集成显卡约 15.5 GiB 的内存。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The integrated GPU ran out of the memory that it may use.</source>
      <translation>集成显卡可用的内存已耗尽。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>In the BIOS, reserve as little memory for graphics as it allows, and raise the kernel parameter ttm.pages_limit (amdttm.pages_limit with amdgpu-dkms), whose default is half the memory. Use Linux 6.16.9 or later, and a current program and ROCm. Otherwise take a smaller model or context, and load it without mapping (--no-mmap for llama.cpp, --disable-mmap for ComfyUI). If it began with an update, go back to the version before.</source>
      <translation>请在 BIOS 中将预留显存调到最小，并调大内核参数 ttm.pages_limit（使用 amdgpu-dkms 时为 amdttm.pages_limit），其默认值是内存的一半。请使用 Linux 6.16.9 或更新版本，以及最新的程序和 ROCm。如果仍不行，请使用更小的模型或上下文，并在加载时关闭内存映射（llama.cpp 用 --no-mmap，ComfyUI 用 --disable-mmap）。如果问题是更新后出现的，请回退到之前的版本。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Use ROCm 7.2.1 or later with a current librocdxg and Windows driver, and raise “memory” in .wslconfig. Otherwise use a smaller model or batch.</source>
      <translation>请使用 ROCm 7.2.1 或更新版本，配合最新的 librocdxg 和 Windows 驱动，并调大 .wslconfig 中的“memory”。如果仍不行，请减小模型或批大小。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The VAE ran out of GPU memory.</source>
      <translation>VAE 显存不足。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Use a smaller model or a shorter context (OLLAMA_CONTEXT_LENGTH), and close other programs that use the GPU. If Ollama overestimates what is free, update it, set OLLAMA_GPU_OVERHEAD in its service, or try its Vulkan back end (OLLAMA_VULKAN=1). On an integrated GPU, raise the kernel parameter ttm.pages_limit. If it began with an update, go back to the version before.</source>
      <translation>请使用更小的模型或更短的上下文（OLLAMA_CONTEXT_LENGTH），并关闭其他使用 GPU 的程序。如果 Ollama 高估了空闲显存，请更新它、在其服务中设置 OLLAMA_GPU_OVERHEAD，或尝试其 Vulkan 后端（OLLAMA_VULKAN=1）。使用集成显卡时，请调大内核参数 ttm.pages_limit。如果问题是更新后出现的，请回退到之前的版本。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Leave out -ngl, so that llama.cpp fits the layers itself, or use a shorter context (-c), a smaller batch (-ub) or a smaller quantisation. Close other programs that use the GPU. On an integrated GPU, raise the kernel parameter ttm.pages_limit. If the model used to fit, update llama.cpp, or go back to the version before.</source>
      <translation>请去掉 -ngl，让 llama.cpp 自行决定层数，或使用更短的上下文（-c）、更小的批大小（-ub）或体积更小的量化版本。请关闭其他使用 GPU 的程序。使用集成显卡时，请调大内核参数 ttm.pages_limit。如果该模型以前放得下，请更新 llama.cpp，或回退到之前的版本。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Lower --mem-fraction-static, --context-length or --chunked-prefill-size, try --disable-cuda-graph, or use a smaller or quantised model. If it began with an update, go back to the version before.</source>
      <translation>请调低 --mem-fraction-static、--context-length 或 --chunked-prefill-size，尝试 --disable-cuda-graph，或使用更小的或量化的模型。如果问题是更新后出现的，请回退到之前的版本。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Lower --max-model-len, --max-num-seqs and --gpu-memory-utilization, try --enforce-eager, or use a smaller or quantised model. On an integrated GPU, raise the kernel parameter ttm.pages_limit.</source>
      <translation>请调低 --max-model-len、--max-num-seqs 和 --gpu-memory-utilization，尝试 --enforce-eager，或使用更小的或量化的模型。使用集成显卡时，请调大内核参数 ttm.pages_limit。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Start ComfyUI with --disable-smart-memory, --reserve-vram 2 or --lowvram, decode in tiles, or use a smaller model or resolution. On RDNA3 and later, TORCH_ROCM_AOTRITON_ENABLE_EXPERIMENTAL=1 with --use-pytorch-cross-attention needs less memory. If the workflow used to fit, try --disable-dynamic-vram and --disable-pinned-memory, and update ComfyUI and PyTorch or go back.</source>
      <translation>请用 --disable-smart-memory、--reserve-vram 2 或 --lowvram 启动 ComfyUI，分块解码，或使用更小的模型或分辨率。在 RDNA3 及更新的 GPU 上，TORCH_ROCM_AOTRITON_ENABLE_EXPERIMENTAL=1 配合 --use-pytorch-cross-attention 可节省显存。如果该工作流以前显存够用，请尝试 --disable-dynamic-vram 和 --disable-pinned-memory，并更新或回退 ComfyUI 和 PyTorch。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Use a smaller or quantised model, or a smaller batch or resolution, and close other programs that use the GPU. If much memory is reserved but not allocated, set PYTORCH_ALLOC_CONF=expandable_segments:True. On an integrated GPU, reserve little memory for it in the BIOS, and raise the kernel parameter ttm.pages_limit. If there should be room, update PyTorch and the kernel, or go back if it began with an update.</source>
      <translation>请使用更小的或量化的模型，或减小批大小或分辨率，并关闭其他使用 GPU 的程序。如果有大量显存已保留但未分配，请设置 PYTORCH_ALLOC_CONF=expandable_segments:True。使用集成显卡时，请在 BIOS 中调小预留显存，并调大内核参数 ttm.pages_limit。如果显存本应够用，请更新 PyTorch 和内核；如果问题是更新后出现的，请回退。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>A GPU program touched memory that it may not use.</source>
      <translation>GPU 程序访问了它无权使用的内存。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Update the program and ROCm, in a build made for this GPU, without HSA_OVERRIDE_GFX_VERSION. If it began with an update of ROCm, the kernel or linux-firmware (20251125 is known for it), go back. Otherwise add the kernel parameter amdgpu.cwsr_enable=0, and remove amdgpu-dkms. With PyTorch, also try TORCH_BLAS_PREFER_HIPBLASLT=0 and ROCBLAS_USE_HIPBLASLT=0. llama.cpp and Ollama can use Vulkan instead of ROCm.</source>
      <translation>请更新程序和 ROCm，选用为此 GPU 构建的版本，且不要设置 HSA_OVERRIDE_GFX_VERSION。如果问题是更新 ROCm、内核或 linux-firmware（已知 20251125 有此问题）后出现的，请回退。否则请添加内核参数 amdgpu.cwsr_enable=0，并移除 amdgpu-dkms。使用 PyTorch 时，还可尝试 TORCH_BLAS_PREFER_HIPBLASLT=0 和 ROCBLAS_USE_HIPBLASLT=0。llama.cpp 和 Ollama 可以用 Vulkan 代替 ROCm。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>AMD's DKMS driver is known to cause this on an integrated GPU.</source>
      <translation>已知 AMD 的 DKMS 驱动在集成显卡上会导致此问题。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Remove amdgpu-dkms and amdgpu-dkms-firmware, and use the kernel's own driver: on Ubuntu, that of the OEM kernel. Then restart.</source>
      <translation>请移除 amdgpu-dkms 和 amdgpu-dkms-firmware，改用内核自带的驱动：在 Ubuntu 上请用 OEM 内核的驱动。然后重启。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Take expandable_segments out of PYTORCH_ALLOC_CONF and its older names. If the fault stays, update the kernel and linux-firmware, or try the kernel parameter amdgpu.cwsr_enable=0.</source>
      <translation>请从 PYTORCH_ALLOC_CONF 及其旧名称的变量中移除 expandable_segments。如果故障依旧，请更新内核和 linux-firmware，或尝试内核参数 amdgpu.cwsr_enable=0。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Update Ollama, or go back if it began with an update. Or use its Vulkan back end, with OLLAMA_VULKAN=1 and HIP_VISIBLE_DEVICES=-1 in its service. The driver is the other usual cause: remove amdgpu-dkms and amdgpu-dkms-firmware, and use a current kernel and linux-firmware (not 20251125). If it comes only under load, add the kernel parameter amdgpu.cwsr_enable=0.</source>
      <translation>请更新 Ollama；如果问题是更新后出现的，请回退。或者在其服务中设置 OLLAMA_VULKAN=1 和 HIP_VISIBLE_DEVICES=-1，改用其 Vulkan 后端。另一个常见原因是驱动：请移除 amdgpu-dkms 和 amdgpu-dkms-firmware，并使用最新的内核和 linux-firmware（不要用 20251125）。如果只在高负载时出现，请添加内核参数 amdgpu.cwsr_enable=0。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>On this GPU the driver, firmware and ROCm must fit together. Use Linux 6.18.4 or later, or Ubuntu's OEM kernel, with a current llama.cpp on ROCm 7.2 or later. Remove amdgpu-dkms and amdgpu-dkms-firmware, and avoid linux-firmware 20251125. If it comes only under load, add the kernel parameter amdgpu.cwsr_enable=0. Or use llama.cpp's Vulkan build, which needs no ROCm.</source>
      <translation>在此 GPU 上，驱动、固件和 ROCm 必须相互匹配。请使用 Linux 6.18.4 或更新版本（或 Ubuntu 的 OEM 内核），以及基于 ROCm 7.2 或更新版本的最新 llama.cpp。请移除 amdgpu-dkms 和 amdgpu-dkms-firmware，并避开 linux-firmware 20251125。如果只在高负载时出现，请添加内核参数 amdgpu.cwsr_enable=0。也可以使用 llama.cpp 的 Vulkan 版，它不需要 ROCm。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>On this GPU the driver, firmware and ROCm must fit together. Use Linux 6.18.4 or later, or Ubuntu's OEM kernel, with a current build for this GPU on ROCm 7.2 or later. Remove amdgpu-dkms and amdgpu-dkms-firmware, and avoid linux-firmware 20251125. If it comes only under load, add the kernel parameter amdgpu.cwsr_enable=0. If it began with an update, go back to the version before.</source>
      <translation>在此 GPU 上，驱动、固件和 ROCm 必须相互匹配。请使用 Linux 6.18.4 或更新版本（或 Ubuntu 的 OEM 内核），以及基于 ROCm 7.2 或更新版本、为此 GPU 构建的最新程序。请移除 amdgpu-dkms 和 amdgpu-dkms-firmware，并避开 linux-firmware 20251125。如果只在高负载时出现，请添加内核参数 amdgpu.cwsr_enable=0。如果问题是更新后出现的，请回退到之前的版本。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>It came as soon as the program opened the GPU, so the driver or firmware does not fit this ROCm. Remove amdgpu-dkms and amdgpu-dkms-firmware, use a current kernel's own driver, and avoid linux-firmware 20251125. Update ROCm too. llama.cpp and Ollama can use Vulkan meanwhile.</source>
      <translation>程序刚打开 GPU 就出现此问题，说明驱动或固件与此 ROCm 不匹配。请移除 amdgpu-dkms 和 amdgpu-dkms-firmware，使用最新内核自带的驱动，并避开 linux-firmware 20251125。也请更新 ROCm。在此期间，llama.cpp 和 Ollama 可以使用 Vulkan。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Update SGLang, or go back to the image before if it began with an update. On a Radeon, or if the log names AITER, set SGLANG_USE_AITER=0 and use “--attention-backend triton”. Otherwise try --disable-cuda-graph, and with several GPUs --disable-custom-all-reduce.</source>
      <translation>请更新 SGLang；如果问题是更新后出现的，请回退到之前的镜像。如果使用的是 Radeon，或日志提到 AITER，请设置 SGLANG_USE_AITER=0 并使用“--attention-backend triton”。否则请尝试 --disable-cuda-graph，有多个 GPU 时再加上 --disable-custom-all-reduce。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Update vLLM, since this is most often a bug in one of its kernels, or go back if it began with an update. Until then, try --enforce-eager, VLLM_ROCM_USE_AITER=0 and “--attention-backend TRITON_ATTN”. With speculative decoding, add --no-async-scheduling.</source>
      <translation>这多半是 vLLM 某个核函数的缺陷，请更新 vLLM；如果问题是更新后出现的，请回退。在此之前，请尝试 --enforce-eager、VLLM_ROCM_USE_AITER=0 和“--attention-backend TRITON_ATTN”。使用推测解码时，请加上 --no-async-scheduling。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Transfers between the GPUs are the likely cause. Use “--split-mode layer”, add the kernel parameter iommu=pt, and build a current llama.cpp with -DGGML_CUDA_NO_PEER_COPY=ON. If there is also an integrated GPU, hide it with HIP_VISIBLE_DEVICES. Or use the Vulkan back end, which needs no ROCm.</source>
      <translation>原因很可能是 GPU 之间的传输。请使用“--split-mode layer”，添加内核参数 iommu=pt，并用 -DGGML_CUDA_NO_PEER_COPY=ON 构建最新的 llama.cpp。如果还有集成显卡，请用 HIP_VISIBLE_DEVICES 将其隐藏。也可以使用 Vulkan 后端，它不需要 ROCm。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Transfers between the GPUs are the likely cause. Turn direct transfers off with NCCL_P2P_DISABLE=1 (and --disable-custom-all-reduce for vLLM), and add the kernel parameter iommu=pt. If there is also an integrated GPU, hide it with HIP_VISIBLE_DEVICES. Otherwise update the program and ROCm, or go back if it began with an update.</source>
      <translation>原因很可能是 GPU 之间的传输。请用 NCCL_P2P_DISABLE=1 关闭直接传输（vLLM 还需 --disable-custom-all-reduce），并添加内核参数 iommu=pt。如果还有集成显卡，请用 HIP_VISIBLE_DEVICES 将其隐藏。如果仍不行，请更新程序和 ROCm；如果问题是更新后出现的，请回退。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Start ComfyUI with --disable-pinned-memory, --disable-dynamic-vram and --disable-smart-memory. Update to a PyTorch for ROCm 7.2 or later; with 7.0 and 7.1, add the kernel parameter amdgpu.cwsr_enable=0. If it began with an update of ROCm, the kernel or linux-firmware, go back.</source>
      <translation>请用 --disable-pinned-memory、--disable-dynamic-vram 和 --disable-smart-memory 启动 ComfyUI。请更新到面向 ROCm 7.2 或更新版本的 PyTorch；使用 7.0 和 7.1 时，请添加内核参数 amdgpu.cwsr_enable=0。如果问题是更新 ROCm、内核或 linux-firmware 后出现的，请回退。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>On RDNA4, add the kernel parameter amdgpu.cwsr_enable=0, or use ROCm 7.2 or later with a current kernel and linux-firmware. If it comes while training, use ROCm 10.2, or turn hipBLASLt off with TORCH_BLAS_PREFER_HIPBLASLT=0 and ROCBLAS_USE_HIPBLASLT=0. llama.cpp can use Vulkan instead of ROCm.</source>
      <translation>在 RDNA4 上，请添加内核参数 amdgpu.cwsr_enable=0，或使用 ROCm 7.2 或更新版本，配合最新的内核和 linux-firmware。如果在训练时出现，请使用 ROCm 10.2，或用 TORCH_BLAS_PREFER_HIPBLASLT=0 和 ROCBLAS_USE_HIPBLASLT=0 关闭 hipBLASLt。llama.cpp 可以用 Vulkan 代替 ROCm。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>It came during a copy between the GPU and system memory. Start ComfyUI with --disable-pinned-memory; in other programs, turn pinned memory off, or set HSA_ENABLE_SDMA=0. Add the kernel parameter iommu=pt. If it began with an update, boot the earlier kernel.</source>
      <translation>问题发生在 GPU 与系统内存之间复制数据时。请用 --disable-pinned-memory 启动 ComfyUI；在其他程序中，请关闭锁页内存，或设置 HSA_ENABLE_SDMA=0。请添加内核参数 iommu=pt。如果问题是更新后出现的，请用之前的内核启动。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Update llama.cpp, in a build for this GPU and the ROCm that it runs with, or go back if it began with an update. Or use its Vulkan back end, which needs no ROCm. If there is also an integrated GPU, hide it with HIP_VISIBLE_DEVICES. Otherwise try “--flash-attn off”, a smaller batch (-ub 128), --no-mmap or GGML_CUDA_DISABLE_GRAPHS=1.</source>
      <translation>请更新 llama.cpp，选用为此 GPU 及所用 ROCm 构建的版本；如果问题是更新后出现的，请回退。也可以使用其 Vulkan 后端，它不需要 ROCm。如果还有集成显卡，请用 HIP_VISIBLE_DEVICES 将其隐藏。如果仍不行，请尝试“--flash-attn off”、更小的批大小（-ub 128）、--no-mmap 或 GGML_CUDA_DISABLE_GRAPHS=1。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The GPU refused a program's instructions.</source>
      <translation>GPU 拒绝执行程序的指令。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The code was made for another chip. Remove any HSA_OVERRIDE_GFX_VERSION, and use packages made for this GPU.</source>
      <translation>该代码是为其他芯片生成的。请移除所有 HSA_OVERRIDE_GFX_VERSION 设置，并使用面向此 GPU 的软件包。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The GPU hung.</source>
      <translation>GPU 卡死。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Restart the machine. Then update the kernel, linux-firmware and ROCm together, or go back if it began with an update. Remove any overclocking and HSA_OVERRIDE_GFX_VERSION. On RDNA3 and later, try the kernel parameter amdgpu.cwsr_enable=0; if it hangs when idle or after sleep, amdgpu.runpm=0.</source>
      <translation>请重启机器，然后同时更新内核、linux-firmware 和 ROCm；如果问题是更新后出现的，请回退。请取消所有超频，并移除 HSA_OVERRIDE_GFX_VERSION。在 RDNA3 及更新的 GPU 上，请尝试内核参数 amdgpu.cwsr_enable=0；如果是在空闲时或睡眠后卡死，请尝试 amdgpu.runpm=0。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>One piece of work ran for longer than the driver allows, so it reset the GPU.</source>
      <translation>某项任务的运行时间超过了驱动允许的上限，因此驱动重置了 GPU。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Update the program and Mesa. Give the GPU smaller pieces of work with smaller batches: “-ub 128” for llama.cpp, num_batch 128 for Ollama. Or allow more time with the kernel parameter amdgpu.lockup_timeout=60000. If it began with an update of the program or the kernel, go back.</source>
      <translation>请更新程序和 Mesa。请减小批大小，使 GPU 每次处理的任务更小：llama.cpp 用“-ub 128”，Ollama 将 num_batch 设为 128。或者用内核参数 amdgpu.lockup_timeout=60000 放宽时限。如果问题是更新程序或内核后出现的，请回退。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The GPU hung after the machine had slept.</source>
      <translation>GPU 在机器睡眠之后卡死了。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Restart with the kernel parameter amdgpu.cwsr_enable=0. Update the kernel, linux-firmware, ROCm and the program together, or go back if it began with an update. Remove amdgpu-dkms, any overclocking and HSA_OVERRIDE_GFX_VERSION. Or use the Vulkan back end, which needs no ROCm.</source>
      <translation>请加上内核参数 amdgpu.cwsr_enable=0 后重启。请同时更新内核、linux-firmware、ROCm 和程序；如果问题是更新后出现的，请回退。请移除 amdgpu-dkms 和 HSA_OVERRIDE_GFX_VERSION，并取消所有超频。也可以使用 Vulkan 后端，它不需要 ROCm。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The GPU's scheduler hung.</source>
      <translation>GPU 的调度器卡死了。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Restart with the kernel parameter amdgpu.cwsr_enable=0. Update the kernel, linux-firmware and ROCm together, or go back if it began with an update. Remove amdgpu-dkms, any overclocking and HSA_OVERRIDE_GFX_VERSION.</source>
      <translation>请加上内核参数 amdgpu.cwsr_enable=0 后重启。请同时更新内核、linux-firmware 和 ROCm；如果问题是更新后出现的，请回退。请移除 amdgpu-dkms 和 HSA_OVERRIDE_GFX_VERSION，并取消所有超频。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Restart the machine. If it came on waking from sleep, stop GPU programs first, so that the GPU's memory fits into free system memory. Otherwise update the kernel and linux-firmware, and try the kernel parameter amdgpu.runpm=0. If it began with an update, boot the earlier kernel.</source>
      <translation>请重启机器。如果问题发生在从睡眠中唤醒时，请在睡眠前先停止 GPU 程序，使空闲的系统内存能容纳显存中的内容。否则请更新内核和 linux-firmware，并尝试内核参数 amdgpu.runpm=0。如果问题是更新后出现的，请用之前的内核启动。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>This MIOpen calls the compiler with -isystem /usr/include, which hides math.h from the C++ library.</source>
      <translation>此 MIOpen 调用编译器时带有 -isystem /usr/include，导致 C++ 库找不到 math.h。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>That is a fault of the package, and no header is missing. Until your distribution fixes it, this variable has clang look there last. Set it only for programs that use MIOpen.</source>
      <translation>这是软件包的缺陷，并没有缺少头文件。在发行版修复之前，此变量可让 clang 最后才在该处查找。请只为使用 MIOpen 的程序设置它。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>This MIOpen looks for its compiler in a folder of the machine that built the package.</source>
      <translation>此 MIOpen 查找编译器时，用的是打包机器上的文件夹路径。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>That is a fault of the package. Until your distribution fixes it, make the path in this line a link to the clang of the same name in /usr/bin.</source>
      <translation>这是软件包的缺陷。在发行版修复之前，请将此行中的路径创建为指向 /usr/bin 中同名 clang 的链接。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>MIOpen could not compile one of its kernels for this GPU.</source>
      <translation>MIOpen 无法为此 GPU 编译某个核函数。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Use a later ROCm and PyTorch, with MIOpen and the compiler from the same release and without HSA_OVERRIDE_GFX_VERSION, and delete ~/.cache/miopen. If it began with an update, go back to the version before. Or do without MIOpen: torch.backends.cudnn.enabled = False.</source>
      <translation>请使用较新的 ROCm 和 PyTorch，确保 MIOpen 和编译器来自同一版本，不要设置 HSA_OVERRIDE_GFX_VERSION，并删除 ~/.cache/miopen。如果问题是更新后出现的，请回退到之前的版本。也可以不用 MIOpen：torch.backends.cudnn.enabled = False。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>MIOpen failed, most often because it could not compile or store a kernel.</source>
      <translation>MIOpen 失败，最常见的原因是无法编译或保存核函数。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Delete ~/.cache/miopen and ~/.config/miopen, and see that both can be written. Install the C++ development files (g++) and ROCm's headers, which MIOpen compiles with, and update PyTorch and ROCm. With MIOPEN_LOG_LEVEL=5, MIOpen says what failed. Or do without MIOpen: torch.backends.cudnn.enabled = False.</source>
      <translation>请删除 ~/.cache/miopen 和 ~/.config/miopen，并确认这两个位置可写入。请安装 MIOpen 编译时所需的 C++ 开发文件（g++）和 ROCm 头文件，并更新 PyTorch 和 ROCm。设置 MIOPEN_LOG_LEVEL=5 后，MIOpen 会说明哪里出错。也可以不用 MIOpen：torch.backends.cudnn.enabled = False。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The program uses an instruction that this CPU lacks.</source>
      <translation>程序使用了此 CPU 不支持的指令。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>AMD's and PyTorch's packages need AVX or AVX2, which many Celerons, Pentiums and virtual machines lack. Build from source on this machine, pass the host's CPU type to the virtual machine, or use another processor.</source>
      <translation>AMD 和 PyTorch 的软件包需要 AVX 或 AVX2，而许多赛扬、奔腾处理器和虚拟机不支持。请在本机从源代码构建、将宿主机的 CPU 类型直通给虚拟机，或换用其他处理器。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The software was built for a newer distribution than this one.</source>
      <translation>该软件是为比本系统更新的发行版构建的。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install the packages made for this release, build from source, or upgrade the distribution. Never replace glibc by hand.</source>
      <translation>请安装面向此版本的软件包、从源代码构建，或升级发行版。切勿手动替换 glibc。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The software needs glibc {version}, so it was built for a newer distribution than this one.</source>
      <translation>该软件需要 glibc {version}，因此它是为比本系统更新的发行版构建的。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The C++ library that gets loaded is older than the software needs.</source>
      <translation>加载的 C++ 库比该软件所需的旧。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>If the path in the message is not the system's, take that folder out of LD_LIBRARY_PATH or update its libstdc++. Otherwise install the packages made for this distribution.</source>
      <translation>如果消息中的路径不是系统路径，请从 LD_LIBRARY_PATH 中移除该文件夹，或更新其中的 libstdc++。否则请安装面向此发行版的软件包。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Conda's older C++ library hides the system's.</source>
      <translation>Conda 较旧的 C++ 库遮蔽了系统的库。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Leave the conda environment, or update its library.</source>
      <translation>请退出 conda 环境，或更新其中的库。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>A library asks for an executable stack, which glibc 2.41 and later, or SELinux, refuse.</source>
      <translation>某个库要求可执行栈，而 glibc 2.41 及更高版本或 SELinux 会拒绝。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install a newer build, or clear the mark on the library that the message names, with “patchelf --clear-execstack FILE” or “execstack -c FILE”. In PyTorch, libamdhip64.so and libhiprtc.so both have it.</source>
      <translation>请安装更新的版本，或用“patchelf --clear-execstack FILE”或“execstack -c FILE”清除消息中所提到的库上的标记。在 PyTorch 中，libamdhip64.so 和 libhiprtc.so 都带有该标记。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The OpenCL loader or its headers were not found.</source>
      <translation>未找到 OpenCL 加载器或其头文件。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install your distribution's OpenCL development package (ocl-icd-opencl-dev on Debian and Ubuntu), or pass ROCm's folders with -I and -L.</source>
      <translation>请安装发行版的 OpenCL 开发包（Debian 和 Ubuntu 上为 ocl-icd-opencl-dev），或用 -I 和 -L 指定 ROCm 的文件夹。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>OpenCL finds no AMD platform or device.</source>
      <translation>OpenCL 找不到 AMD 平台或设备。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install ROCm's OpenCL runtime, and see that a file in /etc/OpenCL/vendors names its libamdocl64.so. If the platform is there but has no device, check the driver and your access with the command below.</source>
      <translation>请安装 ROCm 的 OpenCL 运行时，并确保 /etc/OpenCL/vendors 中有文件指向其 libamdocl64.so。如果有平台但没有设备，请用下面的命令检查驱动和您的访问权限。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>A shared library cannot be found.</source>
      <translation>找不到某个共享库。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install the package that holds it, or add its folder to LD_LIBRARY_PATH.</source>
      <translation>请安装包含它的软件包，或将其文件夹加入 LD_LIBRARY_PATH。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The ROCm runtime for WSL is installed, and cannot find Windows' library.</source>
      <translation>已安装的是 WSL 版 ROCm 运行时，它找不到 Windows 的库。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Outside WSL, replace hsa-runtime-rocr4wsl-amdgpu with hsa-rocr. In a container under WSL, mount /usr/lib/wsl/lib/libdxcore.so into /usr/lib.</source>
      <translation>在 WSL 之外，请用 hsa-rocr 替换 hsa-runtime-rocr4wsl-amdgpu。在 WSL 下的容器中，请将 /usr/lib/wsl/lib/libdxcore.so 挂载到 /usr/lib 中。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>ROCm needs libxml2.so.2, which this distribution has replaced with a newer one.</source>
      <translation>ROCm 需要 libxml2.so.2，而此发行版已用更新的版本取代了它。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Use a ROCm built for this release of the distribution, or supply the older library (libxml2-legacy on Arch).</source>
      <translation>请使用为此发行版版本构建的 ROCm，或提供旧版库（Arch 上为 libxml2-legacy）。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The program was built for NVIDIA, and needs {library}.</source>
      <translation>该程序是为 NVIDIA 构建的，需要 {library}。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install its ROCm build in place of this one.</source>
      <translation>请安装其 ROCm 版来取代当前版本。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The library {library} cannot be found.</source>
      <translation>找不到库 {library}。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install Open MPI (libopenmpi-dev on Debian and Ubuntu). On Fedora and RHEL, add /usr/lib64/openmpi/lib to LD_LIBRARY_PATH. Open MPI 5, as in Ubuntu 26.04, has no libmpi_cxx: install Open MPI 4 beside it, or use a build or container made for this distribution.</source>
      <translation>请安装 Open MPI（Debian 和 Ubuntu 上为 libopenmpi-dev）。在 Fedora 和 RHEL 上，请将 /usr/lib64/openmpi/lib 加入 LD_LIBRARY_PATH。Open MPI 5（例如 Ubuntu 26.04 中的）没有 libmpi_cxx：请另外安装 Open MPI 4，或使用为此发行版构建的版本或容器。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>It comes from the system. Install {packages}.</source>
      <translation>它由系统提供。请安装 {packages}。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>It comes from the system. On Debian and Ubuntu the package is {debian_packages}.</source>
      <translation>它由系统提供。在 Debian 和 Ubuntu 上，软件包为 {debian_packages}。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>ROCm's library {library} cannot be found.</source>
      <translation>找不到 ROCm 的库 {library}。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>AMD's packages for Python keep it in site-packages: add the lib folders of _rocm_sdk_core and _rocm_sdk_libraries to LD_LIBRARY_PATH. A name without a version also needs “rocm[devel]” and “rocm-sdk init”. If only another version is there, the program was built for another release.</source>
      <translation>AMD 的 Python 软件包将它放在 site-packages 中：请将 _rocm_sdk_core 和 _rocm_sdk_libraries 的 lib 文件夹加入 LD_LIBRARY_PATH。不带版本号的库名还需要“rocm[devel]”和“rocm-sdk init”。如果那里只有其他版本，说明程序是为其他版本构建的。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install the ROCm package that holds it, and add its folder, such as /opt/rocm/lib or /opt/rocm/core-VERSION/lib, to LD_LIBRARY_PATH. If only another version is there, use a build for your release of ROCm. If a new PyTorch or image lacks one of its own libraries, take a later one, or go back.</source>
      <translation>请安装包含它的 ROCm 软件包，并将其文件夹（例如 /opt/rocm/lib 或 /opt/rocm/core-VERSION/lib）加入 LD_LIBRARY_PATH。如果只有其他版本，请使用为您的 ROCm 版本构建的程序。如果新的 PyTorch 或镜像缺少自带的某个库，请换用更新的版本，或回退。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>If it is installed, add its folder to LD_LIBRARY_PATH; wheels keep theirs inside site-packages. If only another version of it is, the program was built for another release of ROCm or of the distribution. If a prebuilt program lacks one of its own libraries, take a later one, or go back.</source>
      <translation>如果已安装，请将其文件夹加入 LD_LIBRARY_PATH；wheel 包的库位于 site-packages 中。如果只装有它的其他版本，说明程序是为其他版本的 ROCm 或发行版构建的。如果预编译的程序缺少自带的某个库，请换用更新的版本，或回退。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>ROCm sees no GPU.</source>
      <translation>ROCm 未识别到 GPU。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Join the groups render and video, and unset any …_VISIBLE_DEVICES variable. A container needs /dev/kfd, /dev/dri and the host's groups: give --group-add their numbers, or “keep-groups” under rootless Podman, or run it as root. Under WSL, install librocdxg, and delete PyTorch's own libhsa-runtime64.so. Otherwise update ROCm and the kernel, which may be older than the GPU. The command below checks all this.</source>
      <translation>请加入 render 和 video 组，并取消设置所有 …_VISIBLE_DEVICES 变量。容器需要 /dev/kfd、/dev/dri 和宿主机的这些组：请用 --group-add 指定组的编号（无 root 权限的 Podman 用“keep-groups”），或以 root 身份运行容器。在 WSL 下，请安装 librocdxg，并删除 PyTorch 自带的 libhsa-runtime64.so。如果仍不行，请更新 ROCm 和内核，它们可能比 GPU 旧。下面的命令会检查以上各项。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>ROCm sees no GPU, probably because {hiding} hides it.</source>
      <translation>ROCm 看不到 GPU，很可能是被 {hiding} 隐藏了。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>GPUs count from 0, and HIP_VISIBLE_DEVICES counts within ROCR_VISIBLE_DEVICES. Set one of them at most.</source>
      <translation>GPU 从 0 开始编号，且 HIP_VISIBLE_DEVICES 是在 ROCR_VISIBLE_DEVICES 的范围内编号的。请最多只设置其中一个。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>ROCm sees no GPU in the container.</source>
      <translation>ROCm 在容器中看不到 GPU。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Start it with “--device /dev/kfd --device /dev/dri” and the number of the host's render group. Rootless Podman and toolboxes need “--group-add keep-groups” with crun, and your user in that group; or run the container as root. Under SELinux, set the boolean container_use_devices. The image's ROCm must know this GPU.</source>
      <translation>启动时请加上“--device /dev/kfd --device /dev/dri”以及宿主机 render 组的编号。无 root 权限的 Podman 和 toolbox 需要配合 crun 使用“--group-add keep-groups”，且您的用户须在该组中；或者以 root 身份运行容器。在 SELinux 下，请开启布尔值 container_use_devices。镜像中的 ROCm 必须能识别此 GPU。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Add the user ollama to the groups render and video, take any …_VISIBLE_DEVICES out of its service, and restart it. Update Ollama if the GPU is newer than it.</source>
      <translation>请将用户 ollama 加入 render 和 video 组，从其服务中移除所有 …_VISIBLE_DEVICES 设置，然后重启服务。如果 GPU 比 Ollama 新，请更新 Ollama。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Add the user that runs llama.cpp, or its service, to the groups render and video, and unset any …_VISIBLE_DEVICES variable. A container needs /dev/kfd, /dev/dri and the host's number of the render group; under rootless Podman, “--group-add keep-groups”. Otherwise update the build, ROCm and the kernel, which may be older than the GPU, or use the Vulkan build. The command below checks the driver and your access.</source>
      <translation>请将运行 llama.cpp 或其服务的用户加入 render 和 video 组，并取消设置所有 …_VISIBLE_DEVICES 变量。容器需要 /dev/kfd、/dev/dri 和宿主机上 render 组的编号；无 root 权限的 Podman 请用“--group-add keep-groups”。如果仍不行，请更新程序、ROCm 和内核（它们可能比 GPU 旧），或使用 Vulkan 版。下面的命令会检查驱动和您的访问权限。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>ROCm 6.4.3 and later are known to crash this GPU under the override.</source>
      <translation>已知在使用该覆盖设置时，ROCm 6.4.3 及更新版本会在此 GPU 上崩溃。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Go back to ROCm 6.4.1, or use a build made for {target}, without the override. Ollama and llama.cpp also run on Vulkan.</source>
      <translation>请回退到 ROCm 6.4.1，或使用为 {target} 构建的版本并去掉覆盖设置。Ollama 和 llama.cpp 也可以在 Vulkan 上运行。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The nightly build of {nightly} crashes; nightlies sometimes do.</source>
      <translation>{nightly} 的每夜构建会崩溃；每夜构建有时难免如此。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install another nightly or a release, or go back to the one that worked. Take torch, torchvision and torchaudio of the same date.</source>
      <translation>请安装其他每夜构建或正式版，或回退到之前能用的版本。torch、torchvision 和 torchaudio 须为同一日期。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>This ROCm probably does not fit the GPU or the kernel.</source>
      <translation>此 ROCm 很可能与 GPU 或内核不匹配。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Use a current build made for {target} on ROCm 7.2 or later, such as AMD's own packages of PyTorch, with Linux 6.18.4 or later or Ubuntu's OEM kernel. Builds for earlier ROCm crash on those kernels. Remove amdgpu-dkms and HSA_OVERRIDE_GFX_VERSION. If it began with an update, go back to the version before.</source>
      <translation>请使用基于 ROCm 7.2 或更新版本、为 {target} 构建的最新程序（例如 AMD 官方的 PyTorch 软件包），并配合 Linux 6.18.4 或更新版本或 Ubuntu 的 OEM 内核。为较早的 ROCm 构建的版本在这些内核上会崩溃。请移除 amdgpu-dkms 和 HSA_OVERRIDE_GFX_VERSION。如果问题是更新后出现的，请回退到之前的版本。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The program crashed, probably because it holds no code for {target}.</source>
      <translation>程序崩溃了，很可能是因为它不含适用于 {target} 的代码。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>rocBLAS has no working kernel for this GPU and operation.</source>
      <translation>rocBLAS 没有适用于此 GPU 和此运算的可用核函数。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Update ROCm and the program, in a build made for this GPU, and keep any other ROCm out of LD_LIBRARY_PATH. Show the program only one kind of GPU with HIP_VISIBLE_DEVICES. Turn hipBLASLt off with ROCBLAS_USE_HIPBLASLT=0 and, for PyTorch, TORCH_BLAS_PREFER_HIPBLASLT=0. llama.cpp also runs on Vulkan. If it began with an update, go back to the version before.</source>
      <translation>请更新 ROCm 和程序，选用为此 GPU 构建的版本，且不要让其他 ROCm 出现在 LD_LIBRARY_PATH 中。请用 HIP_VISIBLE_DEVICES 只让程序看到一种 GPU。请用 ROCBLAS_USE_HIPBLASLT=0 关闭 hipBLASLt，PyTorch 还需 TORCH_BLAS_PREFER_HIPBLASLT=0。llama.cpp 也可以在 Vulkan 上运行。如果问题是更新后出现的，请回退到之前的版本。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>A GPU program was stopped, most often by a hang or a fault.</source>
      <translation>某个 GPU 程序被中止，最常见的原因是卡死或故障。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Restart with the kernel parameter amdgpu.cwsr_enable=0. Update the kernel, linux-firmware and ROCm together, or go back if it began with an update. Remove amdgpu-dkms, any overclocking and HSA_OVERRIDE_GFX_VERSION. The kernel log (sudo dmesg) shows which it was.</source>
      <translation>请加上内核参数 amdgpu.cwsr_enable=0 后重启。请同时更新内核、linux-firmware 和 ROCm；如果问题是更新后出现的，请回退。请移除 amdgpu-dkms 和 HSA_OVERRIDE_GFX_VERSION，并取消所有超频。内核日志（sudo dmesg）会显示是哪种原因。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>If there is also an integrated GPU, hide it with HIP_VISIBLE_DEVICES. If the kernel log shows a hang, add the kernel parameter amdgpu.cwsr_enable=0, and update the kernel, linux-firmware and ROCm. The Vulkan back end needs no ROCm.</source>
      <translation>如果还有集成显卡，请用 HIP_VISIBLE_DEVICES 将其隐藏。如果内核日志显示发生了卡死，请添加内核参数 amdgpu.cwsr_enable=0，并更新内核、linux-firmware 和 ROCm。Vulkan 后端不需要 ROCm。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Start ComfyUI with --disable-pinned-memory, --disable-dynamic-vram and --disable-triton-backend. If the kernel log shows a hang, add the kernel parameter amdgpu.cwsr_enable=0, and update the kernel and ROCm. If it began with an update, go back to the version or image before.</source>
      <translation>请用 --disable-pinned-memory、--disable-dynamic-vram 和 --disable-triton-backend 启动 ComfyUI。如果内核日志显示发生了卡死，请添加内核参数 amdgpu.cwsr_enable=0，并更新内核和 ROCm。如果问题是更新后出现的，请回退到之前的版本或镜像。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>PyTorch's fused attention failed to start, most often because its kernels for this GPU are not installed.</source>
      <translation>PyTorch 的融合注意力启动失败，最常见的原因是未安装其适用于此 GPU 的核函数。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install torch with its [device-gfx…] extra, which also brings the family's package, such as amd-torch-device-gfx11; or take a later or an earlier release. Meanwhile unset TORCH_ROCM_AOTRITON_ENABLE_EXPERIMENTAL, or use the plain kernel (SDPBackend.MATH) or flash-attn's Triton back end.</source>
      <translation>安装 torch 时请带上其可选依赖 [device-gfx…]，它还会装上该系列的软件包，例如 amd-torch-device-gfx11；或者换用更新或更早的版本。在此期间，请取消设置 TORCH_ROCM_AOTRITON_ENABLE_EXPERIMENTAL，或使用普通核函数（SDPBackend.MATH）或 flash-attn 的 Triton 后端。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The GPU refused a request, probably of PyTorch's expandable segments.</source>
      <translation>GPU 拒绝了一个请求，该请求很可能来自 PyTorch 的可扩展内存段功能。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Take expandable_segments out of PYTORCH_ALLOC_CONF and its older names.</source>
      <translation>请从 PYTORCH_ALLOC_CONF 及其旧名称的变量中移除 expandable_segments。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The GPU refused one of ComfyUI's requests.</source>
      <translation>GPU 拒绝了 ComfyUI 的某个请求。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Start it with --disable-pinned-memory, --disable-dynamic-vram or --disable-async-offload. Update PyTorch, with the device packages for this GPU.</source>
      <translation>请用 --disable-pinned-memory、--disable-dynamic-vram 或 --disable-async-offload 启动它。请更新 PyTorch 以及此 GPU 的设备软件包。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>HIP could not ask the GPU how much memory is free.</source>
      <translation>HIP 无法向 GPU 查询空闲显存。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>On Vega, turn the copy engines off with the variable below. Otherwise show the program only one GPU with ROCR_VISIBLE_DEVICES, and use a ROCm and a kernel that know it.</source>
      <translation>在 Vega 上，请用下面的变量关闭复制引擎。否则请用 ROCR_VISIBLE_DEVICES 只让程序看到一个 GPU，并使用能识别它的 ROCm 和内核。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>MIOpen has no kernel for this convolution.</source>
      <translation>MIOpen 没有适用于此卷积的核函数。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Unset any MIOPEN_DEBUG_… variable that turns kernels off, and use a later ROCm. Or do without MIOpen: torch.backends.cudnn.enabled = False.</source>
      <translation>请取消设置所有会关闭核函数的 MIOPEN_DEBUG_… 变量，并使用更新的 ROCm。也可以不用 MIOpen：torch.backends.cudnn.enabled = False。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>A recorded GPU graph probably failed when it was run.</source>
      <translation>捕获的 GPU 计算图很可能在运行时出错了。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Two copies of ROCm's profiler meet in one program.</source>
      <translation>同一个程序中出现了两份 ROCm 性能分析器。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Use the profiler of the ROCm that PyTorch was built with, and take any other ROCm out of PATH, LD_LIBRARY_PATH and LD_PRELOAD. Or install a later PyTorch.</source>
      <translation>请使用构建 PyTorch 所用 ROCm 的性能分析器，并从 PATH、LD_LIBRARY_PATH 和 LD_PRELOAD 中移除其他 ROCm。或者安装较新的 PyTorch。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The GPU's driver reported a failure.</source>
      <translation>GPU 驱动报告了故障。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Restart the machine, and update the kernel and linux-firmware, or go back if it began with an update of either. Remove amdgpu-dkms if it is installed. If it comes when the GPU is idle or after sleep, add the kernel parameter amdgpu.runpm=0; if under load, amdgpu.cwsr_enable=0.</source>
      <translation>请重启机器，并更新内核和 linux-firmware；如果问题是更新其中之一后出现的，请回退。如果安装了 amdgpu-dkms，请移除它。如果在 GPU 空闲时或睡眠后出现，请添加内核参数 amdgpu.runpm=0；如果在高负载时出现，则添加 amdgpu.cwsr_enable=0。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The build failed with the HIP headers in /usr/include, which may be of another ROCm than the compiler.</source>
      <translation>使用 /usr/include 中的 HIP 头文件构建失败，它们可能与编译器不属于同一个 ROCm。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>If you use AMD's ROCm, remove the distribution's older HIP (libamdhip64-dev and hipcc), and configure in a clean folder. Otherwise update the sources, or use the ROCm release that they name.</source>
      <translation>如果您使用 AMD 的 ROCm，请移除发行版的旧版 HIP（libamdhip64-dev 和 hipcc），并在干净的文件夹中配置。否则请更新源代码，或使用其指定的 ROCm 版本。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The GPU could not be passed to the virtual machine.</source>
      <translation>无法将 GPU 直通给虚拟机。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Restart the host. Bind the GPU and its audio function to vfio-pci from boot, and let the host use another GPU. Try with Resizable BAR off, and give the guest the video BIOS as a romfile. Update the host's kernel, or go back if it began with an update.</source>
      <translation>请重启宿主机。开机时就将 GPU 及其音频设备绑定到 vfio-pci，并让宿主机使用另一个 GPU。请尝试关闭 Resizable BAR，并以 romfile 向虚拟机提供显卡 BIOS。请更新宿主机的内核；如果问题是更新后出现的，请回退。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>llama.cpp did not build.</source>
      <translation>llama.cpp 构建失败。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Update the sources, and configure in a clean folder against one ROCm, for your own GPU's target only. Remove the distribution's older HIP (hipcc and libamdhip64-dev), and turn GGML_HIP_ROCWMMA_FATTN off. If it began with an update, go back to the version before.</source>
      <translation>请更新源代码，在干净的文件夹中只针对一套 ROCm 和您自己 GPU 的目标架构进行配置。请移除发行版较旧的 HIP（hipcc 和 libamdhip64-dev），并关闭 GGML_HIP_ROCWMMA_FATTN。如果问题是更新后出现的，请回退到之前的版本。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Ollama failed, and the log does not show a known cause.</source>
      <translation>Ollama 出错，但日志未显示已知的原因。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Update Ollama, or use its Vulkan back end (OLLAMA_VULKAN=1 in its service). If it began with an update of Ollama, ROCm or the driver, go back. If there is also an integrated GPU, hide it with ROCR_VISIBLE_DEVICES. Remove HSA_OVERRIDE_GFX_VERSION unless the GPU needs it, and try OLLAMA_FLASH_ATTENTION=0 or a shorter context. The command below shows the reason in its own log.</source>
      <translation>请更新 Ollama，或使用其 Vulkan 后端（在其服务中设置 OLLAMA_VULKAN=1）。如果问题是更新 Ollama、ROCm 或驱动后出现的，请回退。如果还有集成显卡，请用 ROCR_VISIBLE_DEVICES 将其隐藏。除非 GPU 需要，否则请移除 HSA_OVERRIDE_GFX_VERSION；并请尝试 OLLAMA_FLASH_ATTENTION=0 或更短的上下文。下面的命令可显示 Ollama 自身日志中记录的原因。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>llama.cpp failed on several GPUs.</source>
      <translation>llama.cpp 在多个 GPU 上运行时出错。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Use “--split-mode layer”, and add the kernel parameter iommu=pt. If there is also an integrated GPU, hide it with HIP_VISIBLE_DEVICES. Build a current llama.cpp with -DGGML_CUDA_NO_PEER_COPY=ON, or go back if it began with an update. Or use its Vulkan build, which needs no ROCm.</source>
      <translation>请使用“--split-mode layer”，并添加内核参数 iommu=pt。如果还有集成显卡，请用 HIP_VISIBLE_DEVICES 将其隐藏。请用 -DGGML_CUDA_NO_PEER_COPY=ON 构建最新的 llama.cpp；如果问题是更新后出现的，请回退。也可以使用其 Vulkan 版，它不需要 ROCm。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>llama.cpp failed on Vulkan, and the log does not show a known cause.</source>
      <translation>llama.cpp 在 Vulkan 上出错，但日志未显示已知的原因。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Update llama.cpp and Mesa, or go back if it began with an update. Use Mesa's driver RADV in place of AMDVLK (AMD_VULKAN_ICD=RADV). Otherwise try “--flash-attn off”, a smaller batch (-ub 128) or --no-direct-io, or use the ROCm build.</source>
      <translation>请更新 llama.cpp 和 Mesa；如果问题是更新后出现的，请回退。请用 Mesa 的 RADV 驱动代替 AMDVLK（AMD_VULKAN_ICD=RADV）。如果仍不行，请尝试“--flash-attn off”、更小的批大小（-ub 128）或 --no-direct-io，或使用 ROCm 版。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>llama.cpp failed on the integrated GPU, and the log does not show a known cause.</source>
      <translation>llama.cpp 在集成显卡上出错，但日志未显示已知的原因。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Update llama.cpp, in a build for this GPU on a current ROCm, or go back if it began with an update. Or use its Vulkan back end, which needs no ROCm. Use a current kernel and linux-firmware (not 20251125), without amdgpu-dkms. For a large model, load with --no-mmap, unset GGML_CUDA_ENABLE_UNIFIED_MEMORY, and raise the kernel parameter ttm.pages_limit.</source>
      <translation>请更新 llama.cpp，选用基于最新 ROCm、为此 GPU 构建的版本；如果问题是更新后出现的，请回退。也可以使用其 Vulkan 后端，它不需要 ROCm。请使用最新的内核和 linux-firmware（不要用 20251125），且不要使用 amdgpu-dkms。大模型请用 --no-mmap 加载，取消设置 GGML_CUDA_ENABLE_UNIFIED_MEMORY，并调大内核参数 ttm.pages_limit。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>llama.cpp failed, and the log does not show a known cause.</source>
      <translation>llama.cpp 出错，但日志未显示已知的原因。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>SGLang failed, and the log does not show a known cause.</source>
      <translation>SGLang 出错，但日志未显示已知的原因。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>vLLM failed in AITER, and the log does not show why.</source>
      <translation>vLLM 在 AITER 中出错，但日志未显示原因。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The program failed in AITER.</source>
      <translation>程序在 AITER 中出错。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The program failed in xformers, which seldom works on a Radeon.</source>
      <translation>程序在 xformers 中出错，xformers 在 Radeon 上很少能正常工作。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Uninstall it, and use PyTorch's own attention.</source>
      <translation>请卸载它，改用 PyTorch 自带的注意力实现。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The program failed in bitsandbytes.</source>
      <translation>程序在 bitsandbytes 中出错。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The program failed in flash-attention.</source>
      <translation>程序在 flash-attention 中出错。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The Python that ran has no module {missing_module}.</source>
      <translation>所运行的 Python 没有 {missing_module} 模块。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Install the package that holds it, or the program's requirements, in the environment that runs the program. If the package is there, its version does not fit the one that imports it: update both, or go back if it began with an update. See that torch's version still ends in +rocm afterwards.</source>
      <translation>请在运行该程序的环境中安装包含此模块的软件包，或安装程序的依赖。如果该软件包已安装，说明它与导入它的软件包版本不匹配：请将两者都更新；如果问题是更新后出现的，请回退。完成后请确认 torch 的版本号仍以 +rocm 结尾。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The program failed in Triton or torch.compile.</source>
      <translation>程序在 Triton 或 torch.compile 中出错。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Update PyTorch and the package that the kernel is from, or go back if it began with an update. Install again the Triton that belongs to this PyTorch, not PyPI's, and delete ~/.triton/cache. To run without compiling, set TORCHDYNAMO_DISABLE=1, or give vLLM --enforce-eager.</source>
      <translation>请更新 PyTorch 和该核函数所属的软件包；如果问题是更新后出现的，请回退。请重新安装与此 PyTorch 配套的 Triton（而非 PyPI 上的），并删除 ~/.triton/cache。如要不经编译直接运行，请设置 TORCHDYNAMO_DISABLE=1，或为 vLLM 加上 --enforce-eager。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>vLLM failed, and the log does not show a known cause.</source>
      <translation>vLLM 出错，但日志未显示已知的原因。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Update vLLM, such as to the current image vllm/vllm-openai-rocm: most such faults are fixed in a later version. If it began with an update, go back. Otherwise try --enforce-eager, VLLM_ROCM_USE_AITER=0 and “--attention-backend TRITON_ATTN”; with several GPUs, NCCL_P2P_DISABLE=1.</source>
      <translation>请更新 vLLM，例如换用最新的镜像 vllm/vllm-openai-rocm：此类问题大多已在较新版本中修复。如果问题是更新后出现的，请回退。否则请尝试 --enforce-eager、VLLM_ROCM_USE_AITER=0 和“--attention-backend TRITON_ATTN”；有多个 GPU 时，请尝试 NCCL_P2P_DISABLE=1。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The program failed in PyTorch's attention.</source>
      <translation>程序在 PyTorch 的注意力计算中出错。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Install a later PyTorch made for this GPU, or go back if it began with an update. Meanwhile unset TORCH_ROCM_AOTRITON_ENABLE_EXPERIMENTAL, use the plain kernel (SDPBackend.MATH), or start ComfyUI with --use-split-cross-attention.</source>
      <translation>请安装为此 GPU 构建的较新 PyTorch；如果问题是更新后出现的，请回退。在此期间，请取消设置 TORCH_ROCM_AOTRITON_ENABLE_EXPERIMENTAL、使用普通核函数（SDPBackend.MATH），或用 --use-split-cross-attention 启动 ComfyUI。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The program crashed under WSL, and the log does not show why.</source>
      <translation>程序在 WSL 下崩溃了，但日志未显示原因。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Update AMD's Windows driver, librocdxg and ROCm together, and the program too, or go back if it began with an update. Before ROCm 7.13, set HSA_ENABLE_DXG_DETECTION=1. If rocminfo sees the GPU, delete the program's own libhsa-runtime64.so, so that the system's is used. For large models, raise “memory” in .wslconfig.</source>
      <translation>请同时更新 AMD 的 Windows 驱动、librocdxg 和 ROCm，并更新程序；如果问题是更新后出现的，请回退。ROCm 7.13 之前的版本还需设置 HSA_ENABLE_DXG_DETECTION=1。如果 rocminfo 能识别到 GPU，请删除程序自带的 libhsa-runtime64.so，以便使用系统的版本。运行大模型时，请调大 .wslconfig 中的“memory”。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The program crashed, and the log does not show why.</source>
      <translation>程序崩溃了，但日志未显示原因。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Start ComfyUI with --disable-pinned-memory and --disable-dynamic-vram. If there is also an integrated GPU, hide it with HIP_VISIBLE_DEVICES. Install torch, torchvision and torchaudio of one release, made for this GPU; an RX 6600 or 6700 may need HSA_OVERRIDE_GFX_VERSION=10.3.0. If it began with an update of PyTorch or the kernel, go back.</source>
      <translation>请用 --disable-pinned-memory 和 --disable-dynamic-vram 启动 ComfyUI。如果还有集成显卡，请用 HIP_VISIBLE_DEVICES 将其隐藏。请安装为此 GPU 构建且版本配套的 torch、torchvision 和 torchaudio；RX 6600 或 6700 可能需要 HSA_OVERRIDE_GFX_VERSION=10.3.0。如果问题是更新 PyTorch 或内核后出现的，请回退。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>If there is also an integrated GPU, hide it with HIP_VISIBLE_DEVICES. Install torch, torchvision and torchaudio of one current release, made for this GPU, without HSA_OVERRIDE_GFX_VERSION or another ROCm on LD_LIBRARY_PATH. If it began with an update of PyTorch or the kernel, go back.</source>
      <translation>如果还有集成显卡，请用 HIP_VISIBLE_DEVICES 将其隐藏。请安装为此 GPU 构建且版本配套的最新 torch、torchvision 和 torchaudio，不要设置 HSA_OVERRIDE_GFX_VERSION，也不要让其他 ROCm 出现在 LD_LIBRARY_PATH 中。如果问题是更新 PyTorch 或内核后出现的，请回退。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>If it uses the GPU, take or compile a build for this GPU and the ROCm that it runs with, without HSA_OVERRIDE_GFX_VERSION or a second ROCm. If there is also an integrated GPU, hide it with HIP_VISIBLE_DEVICES. If it began with an update, go back to the version or image before. A backtrace from gdb says more.</source>
      <translation>如果它使用 GPU，请获取或编译面向此 GPU 及所用 ROCm 的版本，不要设置 HSA_OVERRIDE_GFX_VERSION，也不要混用另一套 ROCm。如果还有集成显卡，请用 HIP_VISIBLE_DEVICES 将其隐藏。如果问题是更新后出现的，请回退到之前的版本或镜像。gdb 的回溯信息可提供更多线索。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The container may not use one of its files or devices.</source>
      <translation>容器无权使用它的某个文件或设备。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>For a mounted folder, add “:z” to its --volume option under SELinux, and use “--userns keep-id” under rootless Podman. For the GPU, add the host's render group (“--group-add keep-groups” under rootless Podman), and set SELinux's boolean container_use_devices.</source>
      <translation>如果是挂载的文件夹，在 SELinux 下请在其 --volume 选项后加上“:z”，无 root 权限的 Podman 请用“--userns keep-id”。如果是 GPU，请添加宿主机的 render 组（无 root 权限的 Podman 用“--group-add keep-groups”），并开启 SELinux 的布尔值 container_use_devices。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>ComfyUI failed, and the log does not show a known cause.</source>
      <translation>ComfyUI 出错，但日志未显示已知的原因。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Update ComfyUI with its requirements, and the node that failed; --disable-all-custom-nodes shows whether a node is at fault. For errors on the GPU, update PyTorch, and try --disable-pinned-memory, --disable-dynamic-vram and --use-split-cross-attention, or a model in fp16. If it began with an update, go back to the version or image before.</source>
      <translation>请更新 ComfyUI 及其依赖，以及出错的节点；用 --disable-all-custom-nodes 可判断问题是否出在节点上。如果是 GPU 上的错误，请更新 PyTorch，并尝试 --disable-pinned-memory、--disable-dynamic-vram 和 --use-split-cross-attention，或换用 fp16 模型。如果问题是更新后出现的，请回退到之前的版本或镜像。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The program failed under WSL, and the log does not show a known cause.</source>
      <translation>程序在 WSL 下出错，但日志未显示已知的原因。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The program failed on several GPUs, and the log does not show a known cause.</source>
      <translation>程序在多个 GPU 上运行时出错，但日志未显示已知的原因。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>See whether it runs on one GPU. If it does, set NCCL_P2P_DISABLE=1, add the kernel parameter iommu=pt, and give a container --ipc=host. If there is also an integrated GPU, hide it with HIP_VISIBLE_DEVICES. Otherwise update the program and ROCm, or go back if it began with an update.</source>
      <translation>请先试试它能否在单个 GPU 上运行。如果可以，请设置 NCCL_P2P_DISABLE=1，添加内核参数 iommu=pt，使用容器时再加上 --ipc=host。如果还有集成显卡，请用 HIP_VISIBLE_DEVICES 将其隐藏。否则请更新程序和 ROCm；如果问题是更新后出现的，请回退。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>An operation failed on the GPU, and the log does not show why.</source>
      <translation>某项运算在 GPU 上出错，但日志未显示原因。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Update the program and ROCm, in a build made for this GPU, or go back if it began with an update. If there is also an integrated GPU, hide it with HIP_VISIBLE_DEVICES. Remove HSA_OVERRIDE_GFX_VERSION, and try a smaller batch. For PyTorch, also do without expandable_segments and fused attention (TORCH_ROCM_AOTRITON_ENABLE_EXPERIMENTAL), and set TORCH_BLAS_PREFER_HIPBLASLT=0.</source>
      <translation>请更新程序和 ROCm，选用为此 GPU 构建的版本；如果问题是更新后出现的，请回退。如果还有集成显卡，请用 HIP_VISIBLE_DEVICES 将其隐藏。请移除 HSA_OVERRIDE_GFX_VERSION，并尝试减小批大小。使用 PyTorch 时，还请停用 expandable_segments 和融合注意力（TORCH_ROCM_AOTRITON_ENABLE_EXPERIMENTAL），并设置 TORCH_BLAS_PREFER_HIPBLASLT=0。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The Python packages could not be installed.</source>
      <translation>无法安装这些 Python 软件包。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Upgrade pip or uv and setuptools, and install into a new environment from the current index for this GPU, without the cache (--no-cache-dir). If uv fails, try pip. If one version or nightly fails, name another.</source>
      <translation>请升级 pip 或 uv 以及 setuptools，然后从适用于此 GPU 的当前索引安装到新环境中，且不使用缓存（--no-cache-dir）。如果 uv 失败，请试试 pip。如果某个版本或每夜构建安装失败，请另指定一个。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The program failed with AMD's packages for Python.</source>
      <translation>程序在使用 AMD 的 Python 软件包时出错。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Install a later matching set of torch and the rocm packages, in one command from AMD's current index, into a new environment. Take any other ROCm out of LD_LIBRARY_PATH. If it began with an update, go back to the version or image before.</source>
      <translation>请用一条命令从 AMD 当前的索引，将一套较新且相互匹配的 torch 和 rocm 软件包安装到新环境中。请从 LD_LIBRARY_PATH 中移除其他 ROCm。如果问题是更新后出现的，请回退到之前的版本或镜像。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Two Python packages are probably from versions that do not fit together.</source>
      <translation>很可能有两个 Python 软件包的版本互不匹配。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Update the package that the traceback names last, and the one that calls it, or install the versions that the program's requirements name. If it began with an update, go back to the version or image before.</source>
      <translation>请更新回溯信息中最后提到的软件包以及调用它的软件包，或安装程序依赖中指定的版本。如果问题是更新后出现的，请回退到之前的版本或镜像。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The program failed in PyTorch, and the log does not show a known cause.</source>
      <translation>程序在 PyTorch 中出错，但日志未显示已知的原因。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Update the program, and install torch, torchvision and torchaudio of one current release, made for this GPU. If it began with an update, go back to the version before. The command below tests whether PyTorch itself works.</source>
      <translation>请更新程序，并安装为此 GPU 构建且版本配套的最新 torch、torchvision 和 torchaudio。如果问题是更新后出现的，请回退到之前的版本。下面的命令可测试 PyTorch 本身是否正常。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Something failed, and the log does not show why.</source>
      <translation>出现了故障，但日志未显示原因。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The first error is the best lead; search for it, or include it when you ask for help. Update the program, and ROCm if it uses the GPU. If it began with an update, go back to the version or image before.</source>
      <translation>第一个错误是最好的线索；请搜索它，或在求助时附上。请更新程序；如果它使用 GPU，也请更新 ROCm。如果问题是更新后出现的，请回退到之前的版本或镜像。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The GPU's driver reported a failure, which matters only if the GPU misbehaves.</source>
      <translation>GPU 驱动报告了故障，但只有 GPU 工作异常时才需要关注。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The lines before this one are the best lead; give the whole log when you ask for help. Update the program, or go back if it began with an update.</source>
      <translation>此行之前的几行是最好的线索；求助时请提供完整日志。请更新程序；如果问题是更新后出现的，请回退。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>A step failed, which matters only if the program misbehaves.</source>
      <translation>有一个步骤失败了，只有在程序运行异常时才需要在意。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>If it does, this line is the best lead; search for it, or include it when you ask for help. Update the program, or go back if it began with an update. The command below tests whether the GPU itself works.</source>
      <translation>如果确实异常，这一行是最好的线索；请搜索它，或在求助时附上。请更新该程序；如果问题始于某次更新，请回退。下面的命令会测试 GPU 本身是否正常。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>pip cannot put a wheel of over 4 GB into its cache.</source>
      <translation>pip 无法将超过 4 GB 的 wheel 包放入缓存。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>Install with --no-cache-dir, or upgrade pip.</source>
      <translation>请用 --no-cache-dir 安装，或升级 pip。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>pip ran out of memory on a large wheel.</source>
      <translation>pip 处理较大的 wheel 包时内存不足。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>Install with --no-cache-dir, and upgrade pip. If /tmp is held in memory, point TMPDIR at a folder on a disk.</source>
      <translation>请用 --no-cache-dir 安装，并升级 pip。如果 /tmp 位于内存中，请将 TMPDIR 指向磁盘上的文件夹。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>uv cannot unpack this wheel; some of over 4 GB are malformed in a way that pip tolerates.</source>
      <translation>uv 无法解压此 wheel 包；有些超过 4 GB 的 wheel 包格式有误，而 pip 能够容忍。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>Install it with pip instead, or choose another version of the wheel. Updating uv and clearing its cache may also do.</source>
      <translation>请改用 pip 安装，或选择该 wheel 包的其他版本。更新 uv 并清空其缓存也可能奏效。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>uv gave up on a large download.</source>
      <translation>uv 放弃了一项较大的下载。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>Give it more time, and try again. If it keeps failing, download the wheel by itself and install that file, or use pip.</source>
      <translation>请放宽时限后重试。如果一直失败，请单独下载该 wheel 包并安装该文件，或改用 pip。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>PyTorch's Triton for ROCm is not on the index that was asked for it.</source>
      <translation>所查询的索引中没有 PyTorch 的 ROCm 版 Triton。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>It is only on PyTorch's ROCm index: install with that as --index-url. In a uv project, list it (triton-rocm, earlier pytorch-triton-rocm) as a dependency, and give it torch's index in [tool.uv.sources].</source>
      <translation>它只在 PyTorch 的 ROCm 索引中提供：安装时请将该索引指定为 --index-url。在 uv 项目中，请将它（triton-rocm，以前叫 pytorch-triton-rocm）列为依赖，并在 [tool.uv.sources] 中为它指定 torch 的索引。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>The index has no {package} of that version.</source>
      <translation>索引中没有该版本的 {package}。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>AMD's packages are only on AMD's own indexes, which have moved several times: give the current one as --index-url, with the right GPU family or [device-gfx…] extra. A nightly needs --pre, and a date that was published. In a uv project, make that index serve every rocm package.</source>
      <translation>AMD 的软件包只在 AMD 自己的索引中提供，而这些索引已多次迁移：请将当前的索引指定为 --index-url，并选用正确的 GPU 系列或可选依赖 [device-gfx…]。每夜构建需要 --pre，且日期必须是实际发布过的。在 uv 项目中，请让所有 rocm 软件包都从该索引获取。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>uv takes a package only from the first index that has its name.</source>
      <translation>uv 只从第一个含有该名称的索引获取软件包。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>Add “--index-strategy unsafe-best-match”, or tie each package to its index in [tool.uv.sources].</source>
      <translation>请加上“--index-strategy unsafe-best-match”，或在 [tool.uv.sources] 中将每个软件包绑定到各自的索引。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>The index has {package}, but not in the version that was asked for.</source>
      <translation>索引中有 {package}，但没有所请求的版本。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>Choose a version that it lists, or the index of the ROCm release that has this one; a version that ends in +rocm is never on PyPI. Each version is built for only some Pythons, so an older one may need an older Python.</source>
      <translation>请选择它列出的版本，或改用含有此版本的那个 ROCm 版本的索引；以 +rocm 结尾的版本不会出现在 PyPI 上。每个版本只为部分 Python 构建，因此较旧的版本可能需要较旧的 Python。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>Make the environment with a Python that it was built for. The command below names one.</source>
      <translation>请用它支持的 Python 创建环境。下面的命令会给出一个版本。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>The index has no {package} at all.</source>
      <translation>索引中根本没有 {package}。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>An index for ROCm holds only its own packages. Install this one from PyPI first, or add PyPI with --extra-index-url; a tool for building also needs --no-build-isolation. Check the name and the index's address too.</source>
      <translation>ROCm 索引只包含它自己的软件包。请先从 PyPI 安装此软件包，或用 --extra-index-url 添加 PyPI；如果是构建工具，还需要 --no-build-isolation。另请检查名称和索引地址。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>Not every ROCm index has it, nor for every Python. Use the index of another ROCm release that does, with that release's torch, or build it from source against your PyTorch with --no-build-isolation.</source>
      <translation>并非每个 ROCm 索引都有它，也并非每个 Python 版本都有。请使用提供它的其他 ROCm 版本的索引及该版本的 torch，或用 --no-build-isolation 针对您的 PyTorch 从源代码构建它。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>AMD's folders at repo.radeon.com are no index: give them with --find-links, not --index-url (in uv, format = "flat"). Each has wheels for only some Pythons, and ordinary packages come from PyPI.</source>
      <translation>AMD 在 repo.radeon.com 上的文件夹不是索引：请用 --find-links 而不是 --index-url 指定它们（uv 中为 format = "flat"）。每个文件夹只有部分 Python 版本的 wheel 包，普通软件包则来自 PyPI。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>The index has no {package} for this Python.</source>
      <translation>索引中没有适用于此 Python 的 {package}。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>The index has no {package} for Python {python}.</source>
      <translation>索引中没有适用于 Python {python} 的 {package}。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>Make the environment with the Python that the command below names, and check the index's address.</source>
      <translation>请用下面的命令给出的 Python 创建环境，并检查索引地址。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>The index has no {package} that fits this machine.</source>
      <translation>索引中没有适合本机的 {package}。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>torch and AMD's rocm packages are not a matching set.</source>
      <translation>torch 与 AMD 的 rocm 软件包不配套。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>Uninstall torch and every rocm package, and install a later matching set in one command from one index, into a new environment if need be.</source>
      <translation>请卸载 torch 和所有 rocm 软件包，再用一条命令从同一索引安装较新的配套版本，必要时安装到新环境中。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>The build cannot find ROCm's development files.</source>
      <translation>构建时找不到 ROCm 的开发文件。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>With a system ROCm, install them (rocm-hip-sdk from AMD's repository), and point ROCM_PATH, ROCM_HOME and CMAKE_PREFIX_PATH at it, with its bin folder on PATH. With AMD's packages for Python, install “rocm[devel]”, run “rocm-sdk init”, and point those variables at “rocm-sdk path --root”.</source>
      <translation>使用系统的 ROCm 时，请安装这些文件（AMD 软件源中的 rocm-hip-sdk），将 ROCM_PATH、ROCM_HOME 和 CMAKE_PREFIX_PATH 指向该 ROCm，并将其 bin 文件夹加入 PATH。使用 AMD 的 Python 软件包时，请安装“rocm[devel]”，运行“rocm-sdk init”，并将这些变量指向“rocm-sdk path --root”给出的路径。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>The compiler cannot find ROCm's device library.</source>
      <translation>编译器找不到 ROCm 的设备库。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>Set HIP_DEVICE_LIB_PATH to the amdgcn/bitcode folder of the same ROCm, or pass --rocm-device-lib-path. If there is none, install rocm-device-libs. AMD's packages for Python have it in _rocm_sdk_core/lib/llvm.</source>
      <translation>请将 HIP_DEVICE_LIB_PATH 设为同一 ROCm 的 amdgcn/bitcode 文件夹，或传入 --rocm-device-lib-path。如果没有该文件夹，请安装 rocm-device-libs。在 AMD 的 Python 软件包中，它位于 _rocm_sdk_core/lib/llvm。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>CMake needs ROCm's clang itself for HIP, not hipcc.</source>
      <translation>CMake 编译 HIP 需要直接使用 ROCm 的 clang，而不是 hipcc。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>Name it as below, and configure in a clean build folder.</source>
      <translation>请按下面的方式指定它，并在干净的构建文件夹中配置。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>ROCm's compiler fails on CMake's test program, most often for want of the C++ library's headers.</source>
      <translation>ROCm 的编译器无法编译 CMake 的测试程序，最常见的原因是缺少 C++ 库的头文件。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>“clang++ -v” names the GCC that it uses; install that libstdc++ development package, such as libstdc++-12-dev. Check also that HIPCXX and HIP_PATH belong to one ROCm.</source>
      <translation>“clang++ -v”会显示它所用的 GCC；请安装对应的 libstdc++ 开发包，例如 libstdc++-12-dev。另请确认 HIPCXX 和 HIP_PATH 属于同一个 ROCm。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>The program could not allocate memory, most often because torchaudio or torchvision does not match torch.</source>
      <translation>程序无法分配内存，最常见的原因是 torchaudio 或 torchvision 与 torch 不匹配。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>If the program uses PyTorch, install torch, torchvision and torchaudio of one release and date, in one command, with their versions named. Otherwise close other programs, or add swap.</source>
      <translation>如果程序使用 PyTorch，请用一条命令安装同一发布版本、同一日期的 torch、torchvision 和 torchaudio，并写明版本号。否则请关闭其他程序，或增加交换空间。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>The version that uv locked has no wheel for this Python and platform.</source>
      <translation>uv 锁定的版本没有适用于此 Python 和平台的 wheel 包。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>If it is an ordinary package taken from PyTorch's index, mark that index “explicit = true”, so that PyPI serves the rest. Otherwise use the Python that uv's hint names, or another version.</source>
      <translation>如果它是从 PyTorch 索引获取的普通软件包，请将该索引标记为“explicit = true”，让其余软件包从 PyPI 获取。否则请使用 uv 提示中给出的 Python，或换用其他版本。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>The index has this package only for other systems.</source>
      <translation>索引中的此软件包只有面向其他系统的版本。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>Take another index, such as AMD's current one with this GPU's [device-gfx…] extra, or a version that was built for Linux. If uv's hint names a later manylinux, the distribution is too old for it.</source>
      <translation>请换用其他索引（例如 AMD 当前的索引，并带上此 GPU 的可选依赖 [device-gfx…]），或换用为 Linux 构建的版本。如果 uv 的提示中提到更新的 manylinux，说明发行版对它来说太旧。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>The package has no extra for {device}, so the GPU's code was not installed.</source>
      <translation>该软件包没有适用于 {device} 的可选依赖，因此未安装此 GPU 的代码。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>Name the device packages themselves, such as rocm-sdk-device-{device} and amd-torch-device-{device}, or take a later version. Check the target's spelling too.</source>
      <translation>请直接指定设备软件包，例如 rocm-sdk-device-{device} 和 amd-torch-device-{device}，或换用更新的版本。另请检查目标架构的拼写。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>pip found no matching versions of PyTorch's packages.</source>
      <translation>pip 未找到相互匹配的 PyTorch 软件包版本。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>Name matching versions of torch, torchvision and torchaudio, of one date for nightlies; or name torchvision first, or install torch alone first. Use one index, and upgrade pip, or use uv.</source>
      <translation>请指定相互匹配的 torch、torchvision 和 torchaudio 版本，每夜构建须为同一日期；或者将 torchvision 写在最前面，或先单独安装 torch。请只使用一个索引，并升级 pip，或改用 uv。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>pip tries one large wheel after another, because the newest do not belong together.</source>
      <translation>pip 在逐个尝试大型 wheel 包，因为最新的几个版本互不配套。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>uv refuses a wheel whose name gives another version than its contents.</source>
      <translation>uv 拒绝了一个 wheel 包，因为其文件名中的版本与内容不符。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>If you trust the wheel's source, turn that check off with the variable below, or install the wheel with pip.</source>
      <translation>如果您信任该 wheel 包的来源，请用下面的变量关闭此项检查，或改用 pip 安装。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>The uv project takes one package from two indexes at once.</source>
      <translation>该 uv 项目同时从两个索引获取同一个软件包。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>Give each index an extra of its own in [tool.uv.sources], list those extras under “conflicts” in [tool.uv], and ask for only one of them. Or remove the index that is not for ROCm.</source>
      <translation>请在 [tool.uv.sources] 中为每个索引指定各自的可选依赖（extra），将它们列入 [tool.uv] 的“conflicts”，并只选用其中一个。或者移除非 ROCm 的索引。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>ROCm's program {tool} is not installed, or not on PATH.</source>
      <translation>ROCm 的 {tool} 程序未安装，或不在 PATH 中。</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>Add ROCm's bin folder, such as /opt/rocm/bin, to PATH. With AMD's packages for Python, activate their environment. If it is not there, install the package that holds it.</source>
      <translation>请将 ROCm 的 bin 文件夹（例如 /opt/rocm/bin）加入 PATH。使用 AMD 的 Python 软件包时，请激活其环境。如果其中没有该程序，请安装包含它的软件包。</translation>
    </message>
    <message>
      <location filename="../recipes/add-ons/comfyui.toml" />
      <source>ComfyUI</source>
      <translation>ComfyUI</translation>
    </message>
    <message>
      <location filename="../recipes/add-ons/comfyui.toml" />
      <source>Images and video</source>
      <translation>图像和视频</translation>
    </message>
    <message>
      <location filename="../recipes/add-ons/jupyter.toml" />
      <source>Jupyter</source>
      <translation>Jupyter</translation>
    </message>
    <message>
      <location filename="../recipes/add-ons/jupyterlab.toml" />
      <source>JupyterLab</source>
      <translation>JupyterLab</translation>
    </message>
    <message>
      <location filename="../recipes/add-ons/jupyterlab.toml" />
      <source>Notebooks</source>
      <translation>交互式笔记本</translation>
    </message>
    <message>
      <location filename="../recipes/add-ons/llama.cpp-hip.toml" />
      <source>llama.cpp, built with HIP</source>
      <translation>llama.cpp（用 HIP 构建）</translation>
    </message>
    <message>
      <location filename="../recipes/add-ons/llama.cpp-rocm.toml" />
      <source>llama.cpp for ROCm</source>
      <translation>llama.cpp（ROCm 版）</translation>
    </message>
    <message>
      <location filename="../recipes/add-ons/llama.cpp.toml" />
      <source>llama.cpp</source>
      <translation>llama.cpp</translation>
    </message>
    <message>
      <location filename="../recipes/add-ons/llama.cpp.toml" />
      <source>Language models</source>
      <translation>语言模型</translation>
    </message>
    <message>
      <location filename="../recipes/add-ons/whisper.toml" />
      <source>Whisper</source>
      <translation>Whisper</translation>
    </message>
    <message>
      <location filename="../recipes/add-ons/whisper.toml" />
      <source>Speech to text</source>
      <translation>语音转文字</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-5.4/clang-ocl.toml" />
      <source>clang-ocl</source>
      <translation>clang-ocl</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-5.4/roct.toml" />
      <source>Driver interface</source>
      <translation>驱动接口</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/aotriton-llvm.toml" />
      <source>AOTriton's LLVM</source>
      <translation>AOTriton 的 LLVM</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/aotriton.toml" />
      <source>AOTriton</source>
      <translation>AOTriton</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/aotriton.toml" />
      <source>AOTriton has no kernels for {targets}, so PyTorch uses its basic attention, which needs more memory.</source>
      <translation>AOTriton 没有适用于 {targets} 的核函数，因此注意力计算将使用 PyTorch 的普通实现，需要更多内存。</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/comgr.toml" />
      <source>Code object manager</source>
      <translation>代码对象管理器</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/composable-kernel.toml" />
      <source>Composable Kernel</source>
      <translation>Composable Kernel</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/composable-kernel.toml" />
      <source>Composable Kernel has no tuned kernels for {targets}; MIOpen uses its other ones.</source>
      <translation>Composable Kernel 没有针对 {targets} 调优的核函数；MIOpen 将使用它的其他核函数。</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/dbgapi.toml" />
      <source>Debugger library</source>
      <translation>调试器库</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/dbgapi.toml" />
      <source>The debugger library does not support {targets}.</source>
      <translation>调试器库不支持 {targets}。</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/deepspeed-modules.toml" />
      <source>Python modules for DeepSpeed</source>
      <translation>DeepSpeed 所需的 Python 模块</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/device-libs.toml" />
      <source>Device libraries</source>
      <translation>设备库</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/device-libs.toml" />
      <source>With the system's LLVM, the device libraries, comgr and hipcc are those of ROCm 7.0.2. AMD has not released this mixture.</source>
      <translation>使用系统的 LLVM 时，设备库、comgr 和 hipcc 取自 ROCm 7.0.2。AMD 未发布过这种组合。</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/distribution-rocm.toml" />
      <source>Links to your distribution's ROCm</source>
      <translation>指向发行版 ROCm 的链接</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/half.toml" />
      <source>half</source>
      <translation>half</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/hip.toml" />
      <source>HIP</source>
      <translation>HIP</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/hipblas-common.toml" />
      <source>hipBLAS headers</source>
      <translation>hipBLAS 头文件</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/hipblas.toml" />
      <source>hipBLAS</source>
      <translation>hipBLAS</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/hipblaslt.toml" />
      <source>hipBLASLt</source>
      <translation>hipBLASLt</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/hipblaslt.toml" />
      <source>hipBLASLt has no kernels for {targets}, so matrix products go through hipBLAS, without fused bias or 8-bit types.</source>
      <translation>hipBLASLt 没有适用于 {targets} 的核函数，因此矩阵乘法将通过 hipBLAS 进行，不支持融合偏置和 8 位类型。</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/hipcc.toml" />
      <source>hipcc</source>
      <translation>hipcc</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/hipcub.toml" />
      <source>hipCUB</source>
      <translation>hipCUB</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/hipfft.toml" />
      <source>hipFFT</source>
      <translation>hipFFT</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/hipify.toml" />
      <source>HIPIFY</source>
      <translation>HIPIFY</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/hiprand.toml" />
      <source>hipRAND</source>
      <translation>hipRAND</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/hipsolver.toml" />
      <source>hipSOLVER</source>
      <translation>hipSOLVER</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/hipsparse.toml" />
      <source>hipSPARSE</source>
      <translation>hipSPARSE</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/llvm.toml" />
      <source>LLVM</source>
      <translation>LLVM</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/magma.toml" />
      <source>MAGMA</source>
      <translation>MAGMA</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/miopen.toml" />
      <source>MIOpen</source>
      <translation>MIOpen</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/miopen.toml" />
      <source>MIOpen of this release is not known to work on {targets}, and the files that would have to change could not be read.</source>
      <translation>尚无此版本的 MIOpen 能在 {targets} 上工作的记录，且未能读取需要修改的文件。</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/miopen.toml" />
      <source>Two of MIOpen's convolution solvers are switched off, since on {targets} one reads past its buffer and one gives wrong results.</source>
      <translation>已关闭 MIOpen 的两个卷积求解器，因为在 {targets} 上一个会越界读取缓冲区，另一个会给出错误结果。</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/miopen.toml" />
      <source>MIOpen's tensor reductions do not support {targets}. PyTorch does not use them.</source>
      <translation>MIOpen 的张量归约不支持 {targets}。PyTorch 不使用该功能。</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/newer-cmake.toml" />
      <source>A newer CMake</source>
      <translation>较新的 CMake</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/onnxruntime-modules.toml" />
      <source>Python modules for ONNX Runtime</source>
      <translation>ONNX Runtime 所需的 Python 模块</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/python-modules.toml" />
      <source>Python modules for PyTorch</source>
      <translation>PyTorch 所需的 Python 模块</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rccl.toml" />
      <source>RCCL</source>
      <translation>RCCL</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rccl.toml" />
      <source>RCCL does not support {targets}, so torch.distributed has only its Gloo backend.</source>
      <translation>RCCL 不支持 {targets}，因此 torch.distributed 只有 Gloo 后端。</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/ready-made.toml" />
      <source>Links to your ROCm</source>
      <translation>指向您的 ROCm 的链接</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rocalution.toml" />
      <source>rocALUTION</source>
      <translation>rocALUTION</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rocblas.toml" />
      <source>rocBLAS</source>
      <translation>rocBLAS</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rocblas.toml" />
      <source>Tensile's tuned kernels do not cover {targets}, so rocBLAS uses its own plain ones. Matrix products are slower.</source>
      <translation>Tensile 调优的核函数不支持 {targets}，因此 rocBLAS 将使用自带的普通核函数。矩阵乘法会较慢。</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rocfft.toml" />
      <source>rocFFT</source>
      <translation>rocFFT</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rocm-cmake.toml" />
      <source>ROCm CMake modules</source>
      <translation>ROCm CMake 模块</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rocm-core.toml" />
      <source>ROCm version</source>
      <translation>ROCm 版本</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rocm-smi.toml" />
      <source>ROCm SMI</source>
      <translation>ROCm SMI</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rocminfo.toml" />
      <source>rocminfo</source>
      <translation>rocminfo</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rocmlir.toml" />
      <source>rocMLIR</source>
      <translation>rocMLIR</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rocmlir.toml" />
      <source>rocMLIR does not support {targets}, so MIGraphX and everything that depends on it are left out.</source>
      <translation>rocMLIR 不支持 {targets}，因此不包含 MIGraphX 及依赖它的组件。</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rocprim.toml" />
      <source>rocPRIM</source>
      <translation>rocPRIM</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rocprofiler-register.toml" />
      <source>Profiler registration</source>
      <translation>性能分析器注册</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rocr.toml" />
      <source>HSA runtime</source>
      <translation>HSA 运行时</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rocr.toml" />
      <source>On {targets}, freed GPU addresses are reused late, since quick reuse is reported to give wrong sums. Small allocations are slower.</source>
      <translation>在 {targets} 上，已释放的 GPU 地址会延后复用，因为据报告快速复用会导致求和错误。小块内存分配会较慢。</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rocrand.toml" />
      <source>rocRAND</source>
      <translation>rocRAND</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rocsolver.toml" />
      <source>rocSOLVER</source>
      <translation>rocSOLVER</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rocsparse.toml" />
      <source>rocSPARSE</source>
      <translation>rocSPARSE</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rocthrust.toml" />
      <source>rocThrust</source>
      <translation>rocThrust</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/roctracer.toml" />
      <source>roctracer</source>
      <translation>roctracer</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rocwmma.toml" />
      <source>rocWMMA</source>
      <translation>rocWMMA</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rocwmma.toml" />
      <source>rocWMMA needs matrix instructions, and does not support them on {targets}.</source>
      <translation>rocWMMA 需要矩阵指令，但它不支持 {targets} 上的此类指令。</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/system-llvm.toml" />
      <source>LLVM (the system's)</source>
      <translation>LLVM（系统自带）</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/system-llvm.toml" />
      <source>Stock LLVM 19 does not support {targets}.</source>
      <translation>原版 LLVM 19 不支持 {targets}。</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/torch-migraphx-modules.toml" />
      <source>Python modules for Torch-MIGraphX</source>
      <translation>Torch-MIGraphX 所需的 Python 模块</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/torch.toml" />
      <source>PyTorch's optional “ck” matrix backend is left out, since it does not support {targets}.</source>
      <translation>不包含 PyTorch 可选的“ck”矩阵后端，因为它不支持 {targets}。</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/torchaudio-modules.toml" />
      <source>Python modules for torchaudio</source>
      <translation>torchaudio 所需的 Python 模块</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/triton-llvm.toml" />
      <source>Triton's LLVM</source>
      <translation>Triton 的 LLVM</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/triton.toml" />
      <source>Triton cannot compile for {targets}, so torch.compile does not work.</source>
      <translation>Triton 无法针对 {targets} 编译，因此 torch.compile 不可用。</translation>
    </message>
  </context>
</TS>

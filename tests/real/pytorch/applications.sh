#!/usr/bin/env bash
# Runs in the root where the wizard has installed PyTorch: conda-forge's applications go on top.
set -euo pipefail
set -- /srv/assistant ''
# shellcheck source=tests/real/checking.sh
source "$(dirname "$0")/../checking.sh"

# For Debian's MIOpen, as in default-route.sh.
export CCC_OVERRIDE_OPTIONS='#s/^-isystem$/-idirafter/'
export PIP_INDEX_URL=http://127.0.0.1:8001/ OLLAMA_HOST=127.0.0.1:8002
[ -e ~/pypi ] || python3 -B "$here/conda_wheels.py" ~/pypi /srv/conda/{apps,whisper}
python3 -m http.server --bind 127.0.0.1 --directory /srv/index 8000 > /dev/null 2>&1 &
python3 -m http.server --bind 127.0.0.1 --directory ~/pypi 8001 > /dev/null 2>&1 &

# prints TEXT COMMAND...
prints() {
    "${@:2}" | tee printed
    grep -q "$1" printed
}

apps() {
    rocm-assistant apps --json "$@"
}

on_gpu() {
    simgpu gfx900 rocm-assistant "$@" --json --timeout 3600
}

check_on_gpu() {
    check "$1 passes on the GPU" prints '"verdict":"pass"' on_gpu apps check "$1"
    SIMGPU_MODE=wrong check "$1 rejects a spoiled result" prints wrong-results on_gpu apps check "$1"
}

# No trained model can be had, so the text is nonsense.
transcribes() {
    apps exec whisper -- python -c 'import torch, whisper.model as m
sizes = m.ModelDimensions(80, 1500, 32, 2, 1, 51865, 16, 32, 2, 1)
model = m.Whisper(sizes)
torch.nn.init.normal_(model.decoder.positional_embedding)
torch.save({"dims": vars(sizes), "model_state_dict": model.state_dict()}, "model.pt")' &&
        ffmpeg -y -f lavfi -i sine=duration=1 tone.ogg &&
        prints '"file":.*/whisper/tone' apps transcribe tone.ogg --model model.pt --backend cpu
}

serves_its_notebook_to_its_user_alone() {
    apps start jupyterlab | tee printed &&
        python3 -c 'import json, re, urllib.request as web, urllib.error
app = json.load(open("printed"))["app"]
page = re.search("url=(.*)\"", web.urlopen(app["page"]).read().decode())[1]
notebook = app["url"] + "api/contents/first_steps.ipynb"
assert b"jupyter-config-data" in web.urlopen(page).read()
assert json.load(web.urlopen(notebook + "?" + page.partition("?")[2]))["type"] == "notebook"
assert page[-32:] not in open(app["log"]).read()
try:
    web.urlopen(notebook)
    exit("It asks for no token.")
except urllib.error.HTTPError as error:
    assert error.code == 403' &&
        prints '"state":"stopped"' apps stop jupyterlab
}

# The stand-in, without the condition on PyTorch's version and the packages that it does not use.
installs_comfyui() {
    mkdir -p ~/comfyui-recipe
    cp -r /tests/standins/comfyui .
    echo torchvision | tee comfyui/{,manager_}requirements.txt
    tar --create --file comfyui.tar comfyui
    printf '%s\n' 'schema = 1' 'name = "comfyui"' 'extends = "comfyui"' '[add_on]' \
        > ~/comfyui-recipe/comfyui.toml
    apps install comfyui --yes --recipes ~/comfyui-recipe --source comfyui=comfyui.tar
}

contents_of() {
    (cd "$1" && find . -name __pycache__ -prune -o -printf '%y %m %p %l\n' | sort &&
        find . -name __pycache__ -prune -o -type f -print0 | sort -z | xargs -0 cksum)
}

is_put_back() {
    rocm-assistant setups undo --yes ~/mine && contents_of ~/mine/env | diff before -
}

for name in whisper jupyterlab; do
    check "$name is installed" apps install "$name" --yes
done
check "Whisper turns a file into text on the CPU" transcribes
check "JupyterLab serves the example notebook" serves_its_notebook_to_its_user_alone
check "the stand-in for ComfyUI is installed" installs_comfyui
for name in whisper jupyterlab comfyui; do
    check_on_gpu "$name"
done

/srv/conda/apps/bin/ollama serve > ollama.log 2>&1 &
until apps list | grep -q '"id":"ollama"[^}]*"running"'; do sleep 1; done
check "ollama on the CPU fails, with its cause" prints 'OLLAMA_VULKAN=1' on_gpu apps check ollama
check "ollama computes the test model" prints '"status":"pass"' apps check ollama --any-device
check "the test model is gone again" test -z "$(find ~/.ollama/models -type f)"

rm -rf ~/mine
mkdir ~/mine
cp -a /srv/conda/torch ~/mine/env
contents_of ~/mine/env > before
check "conda's PyTorch for the CPU is found" prints wrong-torch-build on_gpu verify --prefix ~/mine
check "the conda environment is fixed and verified" prints '"verdict":"pass"' \
    simgpu gfx900 rocm-assistant setups fix ~/mine --yes --json --index http://127.0.0.1:8000/
check "it is put back as it was" is_put_back
conclude

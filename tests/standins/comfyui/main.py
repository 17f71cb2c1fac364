"""A stand-in for ComfyUI, written from its documented flags, folders and routes."""
import importlib
import json
import os
import runpy
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer

from comfy import options

options.enable_args_parsing()
args = importlib.import_module("comfy.cli_args").args
torch = importlib.import_module("torch")
if args.enable_manager:
    importlib.import_module("comfyui_manager")
plugins = os.path.join(args.base_directory, "custom_nodes")
for name in os.listdir(plugins):
    runpy.run_path(os.path.join(plugins, name, "__init__.py"))


class Routes(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200 if self.path in ("/", "/system_stats") else 404)
        self.end_headers()
        system = {"argv": sys.argv, "pytorch_version": torch.__version__}
        self.wfile.write(json.dumps({"system": system}).encode())


server = HTTPServer((args.listen, args.port), Routes)
print("The stand-in listens on port", args.port)
server.serve_forever()

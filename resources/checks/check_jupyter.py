"""Runs PyTorch's matrix check where a notebook's code runs: in a kernel."""

from __future__ import annotations

import ast
import json
import sys
from typing import Any

from jupyter_client.manager import start_new_kernel

from harness import Failure, Run

CODE = """
import check_torch, harness, json
run, failure = harness.Run({any_device}), None
try:
    check_torch.matmul(run)
except harness.Failure as error:
    failure = [error.kind, str(error)]
"""


def forward(message: Any) -> None:
    content = message["content"]
    sys.stdout.write(content.get("text", "") + "\n".join(content.get("traceback", [])))


def check(run: Run) -> None:
    manager, client = start_new_kernel(startup_timeout=120)
    try:
        reply = client.execute_interactive(
            CODE.format(any_device=run.any_device), output_hook=forward,
            user_expressions={"outcome": "json.dumps([vars(run), failure])"})["content"]
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
    if reply["status"] != "ok":
        raise Failure("call", reply.get("evalue", ""))
    state, failure = json.loads(
        ast.literal_eval(reply["user_expressions"]["outcome"]["data"]["text/plain"]))
    if failure:
        raise Failure(*failure)
    vars(run).update(state)

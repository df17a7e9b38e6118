"""Real JupyterLab on loopback."""

import json
import os
import secrets
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import suppress
from functools import partial

import psutil


class Server:
    """`homegames lab` in a folder of its own, with private Jupyter configuration."""

    def __init__(
        self, home, command=(sys.executable, "-m", "homegames_nb.cli", "lab"), prefix="", options=()
    ):
        self.folder, self.log, self.token = home / "note books é", home / "lab.log", secrets.token_hex(8)
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{port}{prefix}"
        self.rooms, self.data = self.folder / "rooms", home / "jupyter_data_dir"
        private = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"]
        environment = {**os.environ, **{name: str(home / name.lower()) for name in private}}
        for name in ("HOMEGAMES_AUTOSAVES", "HOMEGAMES_ROOMS"):
            environment.pop(name, None)
        options = [
            *options,
            f"--ServerApp.base_url={prefix}/",
            "--no-browser",
            "--ip=127.0.0.1",
            f"--port={port}",
            f"--IdentityProvider.token={self.token}",
            "--LabApp.expose_app_in_browser=True",
            "--LabApp.news_url=None",
            "--LabApp.extension_manager=readonly",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        ]
        settings = home / "jupyter_config_dir/lab/user-settings/@jupyterlab/apputils-extension"
        settings.mkdir(parents=True)
        (settings / "notification.jupyterlab-settings").write_text('{"fetchNews": "false"}', encoding="utf-8")
        self._launch = partial(
            subprocess.Popen, [*command, str(self.folder), *options], env=environment, cwd=home
        )
        self.start()

    def start(self):
        with self.log.open("ab") as log:
            self.process = self._launch(stdout=log, stderr=log)
        deadline = time.monotonic() + 120
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError):
                self.get("/api/status")
                return
            time.sleep(0.2)
        self.stop()
        raise RuntimeError(f"JupyterLab did not start:\n{self.output()}")

    def get(self, path):
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(f"{self.url}{path}?token={self.token}", timeout=10) as response:
            return response.read()

    def output(self):
        return self.log.read_text(encoding="utf-8", errors="replace")

    def kernel_megabytes(self):
        children = psutil.Process(self.process.pid).children(recursive=True)
        return (
            max(child.memory_info().rss for child in children if "ipykernel_launcher" in child.cmdline())
            / 1e6
        )

    def write_notebook(self, name, *cells):
        code = {"cell_type": "code", "execution_count": None, "metadata": {}, "outputs": []}
        notebook = {
            "cells": [{**code, "id": f"cell{n}", "source": cell} for n, cell in enumerate(cells)],
            "metadata": {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}},
            "nbformat": 4,
            "nbformat_minor": 5,
        }
        (self.folder / name).write_text(json.dumps(notebook), encoding="utf-8")
        return name

    def stop(self):
        with suppress(psutil.NoSuchProcess):
            family = [
                *psutil.Process(self.process.pid).children(recursive=True),
                psutil.Process(self.process.pid),
            ]
            for process in family:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
        self.process.wait()

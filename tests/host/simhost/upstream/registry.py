"""Debian's docker-registry behind every registry name. An image enters its storage when it is first asked for."""

import hashlib
import http.client
import json
import os
import shutil
import socket
import subprocess
import threading
import time

from .. import stock
from ..cache import HostError
from . import images

ADDRESS = ("127.0.0.1", 5000)
MEDIA_TYPE = "application/vnd.docker."


class Registry:
    def __init__(self, folder, arch, inner_url):
        self.folder, self.arch, self.inner_url = folder / "registry", arch, inner_url
        self.storage = self.folder / "docker/registry/v2"
        self.process = None
        self.lock = threading.Lock()

    def start(self):
        self.folder.mkdir()
        settings = {
            "version": "0.1",
            "log": {"level": "error", "accesslog": {"disabled": True}},
            "storage": {"filesystem": {"rootdirectory": str(self.folder)}},
            "http": {"addr": "{}:{}".format(*ADDRESS)},
        }
        (self.folder / "config.yml").write_text(json.dumps(settings))
        program = stock.downloads() / "unpacked/usr/bin/docker-registry"
        with open(self.folder / "log", "w") as log:
            self.process = subprocess.Popen([program, "serve", self.folder / "config.yml"], stderr=log)
        while self.process.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex(ADDRESS) == 0:
                    return
            time.sleep(0.02)
        raise HostError((self.folder / "log").read_text())

    def stop(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    def link(self, repository, path, digest):
        file = self.storage / "repositories" / repository / path / "link"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f"sha256:{digest}")

    def add_blob(self, repository, media_type, digest, content):
        """`content` is bytes, or a cached file to link to."""
        data = self.storage / f"blobs/sha256/{digest[:2]}/{digest}/data"
        if not data.exists():
            data.parent.mkdir(parents=True)
            data.write_bytes(content) if isinstance(content, bytes) else os.symlink(content, data)
        self.link(repository, f"_layers/sha256/{digest}", digest)
        return {"mediaType": MEDIA_TYPE + media_type, "size": data.stat().st_size, "digest": f"sha256:{digest}"}

    def add_json(self, repository, media_type, value):
        content = json.dumps(value).encode()
        return self.add_blob(repository, media_type, hashlib.sha256(content).hexdigest(), content)

    def add_image(self, repository, tag, image):
        tars = [next(images.archive(layer).iterdir()) for layer in image.layers]
        layers = [self.add_blob(repository, "image.rootfs.diff.tar.gzip", tar.name, tar) for tar in tars]
        settings = {
            "architecture": {"x86_64": "amd64", "aarch64": "arm64"}[self.arch],
            "os": "linux",
            "created": "2026-01-01T00:00:00Z",
            "config": image.config,
            "rootfs": {"type": "layers", "diff_ids": [layer["digest"] for layer in layers]},
            "history": [{"created": "2026-01-01T00:00:00Z", "created_by": "COPY . /"} for _ in layers],
        }
        config = self.add_json(repository, "container.image.v1+json", settings)
        kind = "distribution.manifest.v2+json"
        manifest = {"schemaVersion": 2, "mediaType": MEDIA_TYPE + kind, "config": config, "layers": layers}
        digest = self.add_json(repository, kind, manifest)["digest"].split(":")[1]
        self.link(repository, f"_manifests/revisions/sha256/{digest}", digest)
        self.link(repository, f"_manifests/tags/{tag}/current", digest)

    def answer(self, request, prefix, path):
        path = prefix + path if path else ""
        repository, _, tag = path.partition("/manifests/")
        with self.lock:
            if not self.process:
                self.start()
            if tag and (image := images.find(repository, tag, self.arch, self.inner_url)):
                self.add_image(repository, tag, image)
        connection = http.client.HTTPConnection(*ADDRESS)
        headers = {"Accept": ", ".join(request.headers.get_all("Accept", []))}
        connection.request("HEAD" if request.command == "HEAD" else "GET", f"/v2/{path}", headers=headers)
        with connection.getresponse() as response:
            request.start_reply(response.status, dict(response.getheaders()))
            shutil.copyfileobj(response, request.wfile, 1 << 20)
        connection.close()

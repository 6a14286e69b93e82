format: 1
id: vllm-ascend
title: vLLM Ascend
summary: Serve a language model through an OpenAI-style API.
homepage: https://github.com/vllm-project/vllm-ascend
aliases: [vllm]
purpose: serve
order: 6
devices: [A2, A3, 310P, A5]
recommended: image
ports: [8000]
releases:
  - id: "0.23.0"
    summary: vLLM 0.23.0 with its NPU plug-in.
    source: vllm-project/vllm-ascend@5cb98caaad
    date: 2026-08-17
    tried: The pinned versions resolve against the real package index for both architectures, apart from triton-ascend, whose index could not be reached. Its aarch64 packages for the A2 were installed and imported under QEMU. It has not been compiled, and the test job, which needs an NPU, has run only against simulated software.
    needs: {runtime: torch, vllm: "0.23.0"}
    vars:
      - {tag_suffix: "-{short_name}", built_for: "{device}"}
      - {soc: ascend910b1, tag_suffix: "", when: {device: A2}}
      - {soc: ascend910_9391, when: {device: A3}}
      - {soc: ascend310p1, built_for: _310P, when: {device: 310P}}
      - {soc: ascend950dt_9582, when: {device: A5}}
    # vLLM comes first, and would choose later ones than its plug-in takes.
    constraints: [transformers==5.5.4, "fastapi<0.124.0"]
    steps:
      - {packages: [gcc, g++, make, cmake, libnuma-dev, git, curl, jq], when: {os: apt}}
      - {packages: [gcc, gcc-c++, make, cmake, numactl-devel, git, curl, jq], when: {os: rpm}}
      - pip: {install: ["torchaudio=={torchaudio}{torch_build}"], extra_index: "{mirror.torch}", no_deps: true}
      # vLLM's wheel asks for a CUDA torch, and for packages that are built against one.
      - pip:
          install: ["vllm=={vllm}"]
          except: [torch, torchvision, torchaudio, flashinfer-python, flashinfer-cubin, tilelang,
                   nvidia-cudnn-frontend, fastsafetensors, nvidia-cutlass-dsl, quack-kernels, tokenspeed-mla, humming-kernels]
      - pip: [modelscope]
      # The wheel is built for the A2 alone. arctic-inference is source, and builds only with a second torch, which no
      # lock or kit holds. vLLM imports it for suffix decoding alone.
      - {pip: {install: ["vllm-ascend=={vllm_ascend}"], except: [triton-ascend, arctic-inference]}, when: {device: A2}}
      # Other chips compile the source archive, which has the submodule too, so GitHub is not needed.
      # These are what its pyproject.toml and requirements.txt ask for, beyond the runtime and vLLM.
      - when: &compiled {device: [A3, 310P, A5]}
        pip: ["cmake>=3.26", googleapis-common-protos, pybind11, pandas, pandas-stubs, "setuptools>=64", "setuptools-scm>=8",
              wheel, msgpack, quart, memfabric_hybrid, memcache_hybrid, arctic-inference==0.1.1]
      # pip's cache would give back a wheel that it compiled for another chip.
      - when: *compiled
        pip: {install: ["vllm-ascend=={vllm_ascend}", --no-binary=vllm-ascend, --no-build-isolation, --no-cache-dir], no_deps: true}
      # Last, since triton and triton-ascend write the same folder. The 310P can have neither.
      - {pip: {install: [triton-ascend==3.2.2], extra_index: "{mirror.ascend_pip}"}, last: true, when: &has_triton {device: [A2, A3, A5]}}
      - {run: [python, -m, pip, uninstall, -y, triton], last: true, when: {device: 310P}}
    glibc: {vllm-ascend: "2.34", when: {device: A2}}
    pins: {vllm: "{vllm}", vllm-ascend: "{vllm_ascend}"}
    env:
      - {SOC_VERSION: "{soc}", TASK_QUEUE_ENABLE: "1", OMP_NUM_THREADS: "1"}
      # torch_npu cannot start in a worker that was forked after the NPU was opened.
      - {VLLM_WORKER_MULTIPROC_METHOD: spawn}
      - {VLLM_USE_MODELSCOPE: "True", when: {mirrors: china}}
    password_env: [VLLM_API_KEY]
    wrappers: {vllm: wrappers/vllm_key.py}
    # Upstream's Dockerfiles name Quay and torch's index themselves, past any mirror. So a local build uses the recipe.
    images:
      - names: {quay: "{mirror.quay}/ascend/vllm-ascend:v{vllm_ascend}{tag_suffix}"}
        provides: [runtime, framework]
        cann: "9.1.0"
        python: "3.12"
        torch_npu: "2.10.0.post4"
        workdir: /workspace
        # The image sets these in ~/.bashrc alone.
        env:
          - {LD_PRELOAD: "/usr/lib/{arch}-linux-gnu/libjemalloc.so.2", LD_LIBRARY_PATH: /usr/local/lib}
          - {LD_LIBRARY_PATH: "/usr/local/Ascend/driver/lib64:/usr/lib64:/root/aicpu_kernels/0/aicpu_kernels_device/sand_box", when: {device: 310P}}
    verify:
      - {id: vllm, title: Import of vLLM and its NPU plug-in, imports: [vllm, vllm_ascend]}
      - id: vllm-chip
        title: Plug-in build for this chip
        run: [python, -c, "from vllm_ascend import _build_info; print('Built for', _build_info.__device_type__)"]
        expect: Built for {built_for}
      - id: triton
        title: Triton's NPU compiler
        run: [python, -c, "from triton._C.libtriton import ascend; print('Imported: ascend')"]
        when: *has_triton
    job:
      title: Generating tokens with vLLM and a tiny model
      files: [jobs/vllm_job.py, jobs/job_support.py, jobs/tiny_qwen.py]
    examples: [jobs/tiny_qwen.py]
    notes:
      - Outside the prebuilt image, pip compiles the plug-in for any chip but the A2. That needs a gcc later than 8.
      - On an A2, arctic-inference is installed only in the prebuilt image. Only suffix decoding needs it, and pip reports it as missing.
    handover:
      - text: "Make a tiny random model to try with. Nothing is downloaded, and its answers are nonsense:"
        command: python "{workspace}/examples/tiny_qwen.py" "{work}/tiny"
      # The assignment stops the command in an environment that has no key.
      - text: "Serve it on your first chip, to this machine alone, until Ctrl-C. Then name your own model, and add --tensor-parallel-size for more chips:"
        command: >-
          VLLM_API_KEY=${VLLM_API_KEY:?} vllm serve "{work}/tiny/model" --served-model-name tiny
          --host {listen} --port {port.8000} --dtype float16 --max-model-len 512 --enforce-eager
      # As an argument of curl, the key would show in the process list.
      - text: "Once it has started, enter the environment in a second terminal and ask it:"
        command: >-
          echo "header = \"Authorization: Bearer $VLLM_API_KEY\"" |
          curl -K - --noproxy 127.0.0.1 http://127.0.0.1:{port.8000}/v1/chat/completions -H 'Content-Type: application/json'
          -d '{"model": "tiny", "messages": [{"role": "user", "content": "Hello"}], "max_tokens": 8}'
      - text: "Every client needs your key. Only you can read its file, work/.password. To show it:"
        command: echo "$VLLM_API_KEY"

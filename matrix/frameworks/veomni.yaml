format: 1
id: veomni
title: VeOmni
summary: ByteDance's framework for training text and multimodal models on one host or many.
homepage: https://github.com/ByteDance-Seed/VeOmni
purpose: pre-train
order: 4
devices: [A2, A3, A5]
recommended: manual
recommended_with: {china: image} # No copy of its repository is known.
master_port: 12345
variant_title: Installer
releases:
  - id: main
    summary: Upstream's main branch of 2026-08-21, on torch 2.10.
    source: ByteDance-Seed/VeOmni@d9774494
    date: 2026-08-21
    tried: With pip, the pinned versions resolve against the real package index for both architectures, and it was installed with real packages on x86_64. There the test job trained on the CPU, in one process and in two, and the handover sheet's commands in two. The uv variant has run only against simulated software.
    needs: {runtime: torch, torch: "2.10.0", torch_pinned: true, torch_npu: "2.10.0", cann: ["9.0.X", "9.1.X"], python: ["3.11", "3.12"]}
    vars:
      - {ref: d9774494f5d8042321386c65c9406e732a271501}
      - {extra: npu, lock: --locked, when: {arch: x86_64}}
      - {extra: npu_aarch64, lock: --frozen, when: {arch: aarch64}}
    workdir: VeOmni
    # The default, and what the sheet's example names. Most other examples each name a folder of their own.
    outputs: [output, outputs, Qwen3-8B-Base-sft-tulu]
    steps:
      - git: {repo: &repo "{mirror.github}/ByteDance-Seed/VeOmni.git", ref: "{ref}", into: VeOmni}
    variants:
      pip:
        title: pip
        summary: Follows the mirror settings.
        # There, upstream asks 3.11 for a version of av that the index has only as source.
        needs: {python: ["3.12"], when: {arch: x86_64}}
        # As in upstream's lock file. Upstream saw later ones crash on parquet files.
        constraints: [pyarrow==21.0.0, pandas==2.3.2]
        steps:
          - pip: {install: ["torchaudio=={torchaudio}{torch_build}"], extra_index: "{mirror.torch}", no_deps: true}
          # Only uv applies these two pins by itself.
          - pip: {editable: ["VeOmni[{extra}]"], install: [transformers==5.9.0, datasets==2.21.0]}
      uv:
        title: uv
        summary: Installs upstream's lock file exactly. That file names its own hosts, so mirrors do not apply.
        steps:
          - pip: ["uv>=0.9.8,<0.13"]
          - run: {command: [uv, sync, "{lock}", --inexact, --extra, "{extra}"], in: VeOmni}
    extras:
      - {id: video, title: Video and audio, summary: Installs FFmpeg., steps: [{packages: [ffmpeg]}]}
    pins: {veomni: "", transformers: "5.9.0"}
    env: {MULTI_STREAM_MEMORY_REUSE: "2", PYTORCH_NPU_ALLOC_CONF: "expandable_segments:True"}
    images:
      - when: {device: A2}
        names: &names {quay: "{mirror.quay}/ascend/veomni:v0.1.11-cann9.0.0-torch_npu2.10.0.post2-{image_token}-ubuntu22.04-py3.11-veomni"}
        provides: &all [runtime, framework]
        cann: "9.0.0"
        python: "3.11"
        torch_npu: "2.10.0.post2"
        workdir: /app
        activate: /app/.venv/bin/activate
      - {when: {device: A3, arch: aarch64}, names: *names, provides: *all, cann: "9.0.0", python: "3.11", torch_npu: "2.10.0.post2", workdir: /app}
    builds:
      - {when: {device: A2, arch: x86_64}, dockerfile: docker/ascend/Dockerfile.ascend_9.0.0_torch_npu2.10.0.post2_910b.x86,
         repo: *repo, ref: "{ref}", args: &args {PIP_INDEX: "{mirror.pip}"}, provides: *all, cann: "9.0.0", python: "3.11",
         torch_npu: "2.10.0.post2", workdir: /app, activate: /app/.venv/bin/activate,
         clones: [&attention "https://github.com/flashserve/flash-linear-attention-npu"]}
      - {when: {device: A2, arch: aarch64}, dockerfile: docker/ascend/Dockerfile.ascend_9.0.0_torch_npu2.10.0.post2_910b.arm,
         clones: &clones [*attention, "https://github.com/meta-pytorch/torchcodec.git"],
         repo: *repo, ref: "{ref}", args: *args, provides: *all, cann: "9.0.0", python: "3.11", torch_npu: "2.10.0.post2", workdir: /app}
      - {when: {device: A3, arch: aarch64}, dockerfile: docker/ascend/Dockerfile.ascend_9.0.0_torch_npu2.10.0.post2_a3, clones: *clones,
         repo: *repo, ref: "{ref}", args: *args, provides: *all, cann: "9.0.0", python: "3.11", torch_npu: "2.10.0.post2", workdir: /app}
    verify:
      - {id: veomni, title: Import of VeOmni and transformers, imports: [veomni, transformers]}
    job:
      title: Training a tiny model with VeOmni
      files: [jobs/veomni_job.py, jobs/veomni_worker.py, jobs/job_support.py, jobs/tiny_qwen.py]
    examples: [jobs/tiny_qwen.py]
    notes:
      - Upstream has tested only transformers 5.9.0, so that version is pinned.
    unsupported:
      - liger_kernel and other CUDA operators. Use npu for norm and rotary, eager for SwiGLU, and fused_npu for MoE.
      - For Qwen3.5, the default gated norm, causal convolution and gated delta rule. Set each to npu.
    handover:
      - text: "Make a tiny random model and some data to try with. Nothing is downloaded:"
        command: python "{workspace}/examples/tiny_qwen.py" "{work}/tiny"
      - text: "Train it with upstream's example on your chips. Then name your own model and data:"
        least_chips: 2
        command: >-
          bash train.sh tasks/train_text.py configs/text/qwen3.yaml --model.model_path="{work}/tiny/model"
          --data.train_path="{work}/tiny/chats.jsonl" --train.checkpoint.output_dir="{work}/tiny/trained"
          --train.global_batch_size={world_size} --train.max_steps=4
      - text: "Train it with upstream's example, without FSDP, which needs two chips. Then name your own model and data:"
        most_chips: 1
        command: >-
          bash train.sh tasks/train_text.py configs/text/qwen3.yaml --model.model_path="{work}/tiny/model"
          --data.train_path="{work}/tiny/chats.jsonl" --train.checkpoint.output_dir="{work}/tiny/trained"
          --train.global_batch_size={world_size} --train.max_steps=4 --train.init_device=npu
          --train.accelerator.fsdp_config.fsdp_mode=ddp --train.accelerator.fsdp_config.mixed_precision.enable=false
      - text: "The environment sets these for train.sh. On several hosts, only NODE_RANK differs between them:"
        command: env | grep -E '^(NNODES|NODE_RANK|MASTER_ADDR|MASTER_PORT|NPROC_PER_NODE)='
      - text: The global batch size must be the micro batch size, times the data-parallel size, times the accumulation steps.

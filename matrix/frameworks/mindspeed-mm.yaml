format: 1
id: mindspeed-mm
title: MindSpeed-MM
summary: Huawei's suite for training multimodal models, built on MindSpeed and Megatron-LM.
homepage: https://gitcode.com/Ascend/MindSpeed-MM
purpose: pre-train
order: 5
devices: [A2, A3, A5]
recommended: manual
variant_title: Model
releases:
  - id: "26.0.0"
    summary: The release whose package versions appear in upstream's guides.
    source: Ascend/MindSpeed-MM@5f5b60a3
    devices: [A2, A3]
    date: 2026-12-25
    tried: The pinned versions resolve against the real package index for both architectures, for every model. The base was installed with real packages on x86_64, where its training code imported and a dataset loaded. Nothing was trained. transformers from git, decord's source and triton-ascend were not fetched.
    needs: {runtime: torch, torch: "2.7.1", torch_pinned: true, cann: ["9.0.0", "8.5.0", "8.3.RC1"], cann_refused: ["9.1.X"],
            python: ["3.10", "3.11"], nnal: true}
    # The heads of the branches 26.0.0 and 26.0.0_core_r0.12.1.
    vars: {ref: 5f5b60a3f563df3a72ce1bf518494cadaeb5be19, mindspeed: 3c44c134f396fc14a22a38934c7d5d8bedb37ff5}
    workdir: MindSpeed-MM
    # Its guides put converted weights in ckpt and prepared data in data.
    outputs: &outputs [save_dir, save_ckpt, save_path, outputs, logs, ckpt, data]
    # MindSpeed lowers NumPy to 1, so nothing before it may choose what needs 2. pyarrow 26 does, without declaring it.
    constraints: &constraints ["numpy<2", "pyarrow<26"]
    steps: &steps
      # jsonnet, which MindSpeed-MM needs through jsonargparse, has no wheel for ARM.
      - {packages: [gcc, g++, make], when: {os: apt, arch: aarch64}}
      - {packages: [gcc, gcc-c++, make], when: {os: rpm, arch: aarch64}}
      - git: {repo: "{mirror.gitcode}/Ascend/MindSpeed.git", ref: "{mindspeed}", into: MindSpeed}
      - git: {repo: "{mirror.github}/NVIDIA/Megatron-LM.git", ref: core_v0.12.1, into: Megatron-LM}
      - git: {repo: "{mirror.gitcode}/Ascend/MindSpeed-MM.git", ref: "{ref}", into: MindSpeed-MM}
      - copy: {from: Megatron-LM/megatron, into: MindSpeed-MM}
      # Upstream's scripts would load the system's CANN over the environment's. Once only, since they are the user's afterwards.
      - run:
          in: MindSpeed-MM/examples
          command:
            - bash
            - -ec
            - >-
              [ ! -e .cann-from-activate ] || exit 0;
              grep -rlZ --include="*.sh" "^source /usr/local/Ascend/" . |
              xargs -0r sed -i "s|^source /usr/local/Ascend/.*set_env.sh|# The activate file loads CANN, in place of: &|";
              touch .cann-from-activate
      # MindSpeed-MM's own pin. The newest transformers would leave packages behind that do not fit it.
      - pip: {requirements: [MindSpeed/requirements.txt], install: [transformers==4.57.0]}
      # It has only a setup.py, which an older pip would install without the record that the pins are read from.
      - pip: {editable: [MindSpeed], install: [--use-pep517]}
      - pip: {editable: [MindSpeed-MM]}
    pins: {mindspeed: "", mindspeed-mm: "", transformers: "4.57.0", diffusers: "0.30.3", peft: "0.7.1"}
    variants:
      base: &base
        title: Base only
        summary: Without the packages of any particular model.
      qwen3vl: &qwen3vl
        title: Qwen3-VL
        summary: Vision and language, with transformers at a fixed commit.
        vars: {mindspeed: 96bc0a3bf3398bf45ac26e0bded95ee174ac449b}
        steps:
          - &transformers {git: {repo: "{mirror.github}/huggingface/transformers.git", ref: c0dbe09, into: transformers-source}}
          - &from_source {pip: [./transformers-source]}
        pins: {transformers: ""}
      qwen3.5:
        title: Qwen3.5
        summary: Vision and language, with transformers at a fixed commit and triton-ascend.
        needs: {cann: "9.0.0"}
        vars: {mindspeed: eb10b92fa0660c8d5426012795cfe2335814496f}
        steps:
          - git: {repo: "{mirror.github}/huggingface/transformers.git", ref: fc91372, into: transformers-source}
          - *from_source
          - pip: [accelerate==1.2.0]
          - &triton_x86 {pip: [triton==3.2.0], when: {arch: x86_64}}
          - &triton_arm {pip: [triton==3.5.0], when: {arch: aarch64}}
          - &triton_ascend {pip: {install: [triton-ascend==3.2.1], extra_index: "{mirror.ascend_pip}"}}
        pins: {transformers: "", accelerate: "1.2.0", triton-ascend: "3.2.1"}
      wan2.1:
        title: Wan2.1
        summary: &video Generates video.
        vars: {mindspeed: 93c45456c7044bacddebc5072316c01006c938f9}
        steps:
          - pip: [diffusers==0.33.1]
          - &decord {pip: [decord==0.6.0], when: {arch: x86_64}}
        pins: {diffusers: "0.33.1"}
        notes: &decord_note
          - This model reads video with decord, which has no wheel for ARM. There, add the extra that builds it.
      wan2.2:
        title: Wan2.2
        summary: *video
        vars: {mindspeed: 96bc0a3bf3398bf45ac26e0bded95ee174ac449b}
        steps:
          - pip: {requirements: [MindSpeed-MM/examples/wan2.2/requirements.txt]}
          - *decord
        pins: {diffusers: "0.35.1", peft: "0.17.1"}
        notes: *decord_note
      hunyuanvideo_1.5:
        title: HunyuanVideo 1.5
        summary: *video
        vars: {mindspeed: 96bc0a3bf3398bf45ac26e0bded95ee174ac449b}
        steps:
          - pip: {requirements: [MindSpeed-MM/examples/hunyuanvideo_1.5/requirements.txt]}
          - *decord
        pins: {transformers: "4.57.1", diffusers: "0.35.0", peft: "0.17.0"}
        notes: *decord_note
      deepseekocr:
        title: DeepSeek-OCR
        summary: Reads documents. Later releases dropped it.
        steps:
          - pip: {requirements: [MindSpeed-MM/examples/deepseekocr/requirements.txt]}
        pins: {transformers: "4.46.3", tokenizers: "0.20.3"}
      qwen2.5vl: &qwen2_5vl
        title: Qwen2.5-VL
        summary: &vision Vision and language.
        vars: {mindspeed: 69f41000786438204b5f2ffdb788c055788f7378}
      internvl3.5: &internvl
        title: InternVL3.5
        summary: *vision
        vars: {mindspeed: d76dbddd4517d48a2fc1cd494de8b9a6cfdbfbab}
        steps: [*transformers, *from_source, *decord]
        pins: {transformers: ""}
        notes: *decord_note
    extras: &extras
      - id: triton
        title: triton-ascend
        summary: Compiles Triton kernels for the NPU.
        needs: {cann: ["9.0.0", "9.1.0"]}
        steps: [*triton_x86, *triton_arm, *triton_ascend]
        pins: {triton-ascend: "3.2.1"}
        # A later install of triton overwrites it, and pip still lists both.
        verify: [{id: triton, title: Triton's NPU compiler, run: [python, -c, "from triton._C.libtriton import ascend; print('Imported: ascend')"]}]
      - id: decord
        title: decord from source
        summary: For the video models on ARM.
        untested: decord 0.6.0 builds only against FFmpeg 4, and this build has not been tried.
        steps:
          - {packages: [cmake, libavcodec-dev, libavfilter-dev, libavformat-dev, libavutil-dev, libavdevice-dev], when: {os: apt}}
          - {packages: [cmake, ffmpeg-devel], when: {os: rpm}}
          - git: {repo: "{mirror.github}/dmlc/decord.git", ref: v0.6.0, into: decord-source}
          - run: {command: [cmake, -S, ., -B, build, -DUSE_CUDA=0, -DCMAKE_BUILD_TYPE=Release], in: decord-source}
          - run: {command: [cmake, --build, build], in: decord-source}
          - pip: [./decord-source/python]
    images:
      - when: {arch: aarch64}
        names: {ascendhub: "{mirror.ascendhub}/ascendhub/mindspeed-mm:26.0.0-{image_token}-openeuler24.03-py3.11-aarch64"}
        os: rpm
        cann: "9.0.0"
        python: "3.11"
        confirmed: false
    verify: &verify
      - {id: megatron, title: Copy of megatron in MindSpeed-MM, run: [ls, -d, "{workspace}/MindSpeed-MM/megatron/core"]}
      - {id: cann-python, title: Import of CANN's Python packages, imports: [numpy, yaml, attr, decorator, psutil, scipy, sympy, absl, cloudpickle, ml_dtypes]}
      - {id: mindspeed, title: "Import of transformers, diffusers and datasets", imports: [transformers, diffusers, datasets]}
    job: &job
      title: Loading MindSpeed-MM's training code and a dataset
      files: [jobs/mindspeed_mm_job.py, jobs/job_support.py]
    notes: &notes
      - Models need conflicting packages, so each gets an environment and checkouts of its own.
      - These steps replace upstream's one-click script, which can downgrade torch_npu and install a driver.
      - Upstream's example scripts load the CANN in /usr/local/Ascend. Those lines are turned into comments in the checkout, so that jobs use this environment's CANN.
    handover: &handover
      - text: "Each model's README says how to convert its weights and data, and which script trains it:"
        command: ls examples
      - text: "Each training script names its own number of chips. Set it to yours, as here for Qwen2.5-VL:"
        command: sed -i 's/^NPUS_PER_NODE=.*/NPUS_PER_NODE={chips}/' examples/qwen2.5vl/finetune_qwen2_5_vl_3b.sh
      - text: The example scripts load no CANN of their own, so enter the environment before you start one.
      - text: "Keep weights and datasets in these folders; they outlive the environment:"
        command: ls -d "{work}/weights" "{work}/datasets"
      - text: Before a long job, and after any pip install, run Verify again in Ascend Setup.

  - id: "26.1.0"
    summary: The newer release, for CANN 9.1.
    source: Ascend/MindSpeed-MM@57af0fdb
    date: 2026-12-25
    tried: The pinned versions resolve against the real package index for both architectures, for every model. It has not been installed with real packages. transformers from git, decord's source and triton-ascend were not fetched.
    needs: {runtime: torch, torch: "2.7.1", torch_pinned: true, cann: ["9.1.0", "9.0.0", "8.5.0"], cann_refused: ["8.3.RC1"],
            python: ["3.10", "3.11", "3.12"], nnal: true}
    # The heads of the branches 26.1.0 and 26.1.0_core_r0.12.1.
    vars: {ref: 57af0fdbce431c3d0c3dee8dde7e0e8c92147fdc, mindspeed: 57a33053c4eccd5b14aa58e3ca595ab414e65b94}
    workdir: MindSpeed-MM
    outputs: *outputs
    constraints: *constraints
    steps: *steps
    pins: {mindspeed: "", mindspeed-mm: "", transformers: "4.57.0"}
    variants:
      base: *base
      qwen3vl: *qwen3vl
      wan2.1: {title: Wan2.1, summary: *video, vars: {mindspeed: 93c45456c7044bacddebc5072316c01006c938f9}, steps: [*decord], notes: *decord_note}
      wan2.2: {title: Wan2.2, summary: *video, vars: {mindspeed: 96bc0a3bf3398bf45ac26e0bded95ee174ac449b}, steps: [*decord], notes: *decord_note}
      qwen2.5vl: *qwen2_5vl
      internvl3.5: *internvl
    extras: *extras
    verify: *verify
    job: *job
    notes: *notes
    handover: *handover

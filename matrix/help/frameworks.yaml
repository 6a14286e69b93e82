format: 1
sections:
  - title: LLaMA-Factory
    topics:
      - id: llamafactory-deepspeed
        question: Where is the INSTALL_DEEPSPEED build option?
        answer: LLaMA-Factory removed it, though its guide still passes it. The NPU image always includes DeepSpeed.
        links: [https://github.com/hiyouga/LlamaFactory]

  - title: MindSpeed-MM
    topics:
      - id: mindspeed-parts
        question: How do Megatron-LM, MindSpeed and MindSpeed-MM relate?
        answer: Megatron-LM does the distributed training. MindSpeed patches it to run on Ascend chips. MindSpeed-MM builds multimodal models on both, and needs a copy of the megatron folder in its checkout. MindSpeed-LLM uses the same two libraries for language models.
        links: [https://gitcode.com/Ascend/MindSpeed-MM, https://gitcode.com/Ascend/MindSpeed, https://github.com/NVIDIA/Megatron-LM]
      - id: mindspeed-installer
        question: What do the options of MindSpeed-MM's install.sh do?
        answer: The wizard performs these steps itself. In the script, --torchversion picks torch, --msid a MindSpeed commit and, in newer releases, --msbranch a branch. --megatron fetches Megatron-LM. --no keeps the installed torch and torch_npu, while --yes can replace a correct torch_npu with an older one. Avoid --install-cann, whose package includes a driver. On ARM the script often fails to find its torch wheels.
      - id: mindspeed-conflicts
        question: Can two MindSpeed-MM models share an environment?
        answer: No, their packages conflict. In release 26.0.0 the base has transformers 4.57.0; qwen3vl needs it from git at c0dbe09; wan2.2 needs diffusers 0.35.1 and peft 0.17.1; hunyuanvideo_1.5 needs transformers 4.57.1 and diffusers 0.35.0; deepseekocr needs transformers 4.46.3. Make one environment for each.
      - id: mindspeed-job
        question: Why does Verify not train with MindSpeed-MM?
        answer: Each of its training programs needs real weights or prepared data. So Verify imports what they start with, MindSpeed's adaptor, Megatron and the training loop, and loads a small dataset onto a chip. Your first real job is the first proof of training.
      - id: mindspeed-next
        question: What comes after installing MindSpeed-MM?
        answer: Follow the model's README in the examples folder to fetch and convert its weights and prepare the data. Run Verify again before a long job, and after any pip install.
        links: [https://gitcode.com/Ascend/MindSpeed-MM]

  - title: PaddleX
    topics:
      - id: paddlex-chips
        question: Does PaddleX run on chips other than the 910B?
        answer: Its NPU guide covers only the 910B. For other chips, its maintainers ask you to open an issue with them.
        links: [https://github.com/PaddlePaddle/PaddleX]
      - id: paddlex-check
        question: Paddle says it is installed successfully. Is it using the NPU?
        answer: Not necessarily, since the CPU build prints the same line. The check must also say that Paddle works on as many NPUs as you chose.
        command: python -c "import paddle; paddle.utils.run_check()"

  - title: Twinkle
    topics:
      - id: twinkle-mesh
        question: How do I combine DP and FSDP in a device mesh?
        answer: Arrange the ranks in a grid with one axis for each kind of parallelism. This one uses four chips, two by two, so torchrun must start four processes.
        command: |
          import numpy
          import twinkle

          ranks = numpy.arange(4).reshape(2, 2)
          mesh = twinkle.DeviceMesh(device_type="npu", mesh=ranks, mesh_dim_names=("dp", "fsdp"))
      - id: twinkle-support
        question: What does Twinkle support on the NPU?
        answer: Upstream has verified LoRA, GRPO, DP, FSDP, Ray and both samplers. QLoRA does not work, and Flash Attention only in part. Whether full fine-tuning and the other kinds of parallelism are verified depends on the release; see its notes on the Framework page.
      - id: twinkle-links
        question: Where can I read more about Twinkle and torch_npu?
        answer: Twinkle's repository has its documentation and cookbook. torch_npu's has the installation guide and release notes.
        links: [https://github.com/modelscope/twinkle, https://gitcode.com/Ascend/pytorch]

  - title: VeOmni
    topics:
      - id: veomni-operators
        question: Which operator implementations does VeOmni use on the NPU?
        answer: Settings left at their defaults are mapped for you, so grouped GEMM becomes npu_group_gemm, RMS norm npu_rms_norm and rotary embedding npu_rotary_mul. A value that you set yourself is kept, and refused if it is for GPUs, as liger_kernel is. Replace such values with those below. Attention keeps the backend that you configured. For Qwen3.5, set rms_norm_gated, causal_conv1d and chunk_gated_delta_rule to npu yourself.
        command: |
          model:
            ops_implementation:
              moe_implementation: fused_npu
              rms_norm_implementation: npu
              rotary_pos_emb_implementation: npu
              swiglu_mlp_implementation: eager
        links: [https://github.com/ByteDance-Seed/VeOmni]
      - id: veomni-batch
        question: How do I choose the global batch size?
        answer: It is the micro batch size times the data-parallel size times the accumulation steps, and must divide by every parallel size. Left unset, it becomes the micro batch size times the data-parallel size.
      - id: veomni-one-chip
        question: Why does VeOmni say that only FSDP training supports init_device=meta?
        answer: Its examples use FSDP, which needs two chips or more. On one chip, change these settings in the YAML file.
        command: |
          train:
            init_device: npu
            accelerator:
              fsdp_config:
                fsdp_mode: ddp
                mixed_precision: {enable: false}
      - id: veomni-nodes
        question: How do I train on several nodes?
        answer: Give every node the same NNODES, MASTER_ADDR and MASTER_PORT, and a NODE_RANK of its own, counted from 0. NPROC_PER_NODE is its number of chips, at most 8 on A2 and 16 on A3. Every node must reach the master's port and have the same configuration and data paths.
      - id: veomni-fragmentation
        question: How do I reduce memory fragmentation?
        answer: Let streams reuse each other's memory. VeOmni's train.sh already sets this; other launchers need it in their environment.
        command: export MULTI_STREAM_MEMORY_REUSE=2
      - id: veomni-transformers
        question: Which transformers version does VeOmni need?
        answer: Each release pins one in its pyproject.toml, and upstream tests no other. uv sync applies that pin, but pip install -e does not. Verify compares the installed version with it.
        command: python -m pip show transformers

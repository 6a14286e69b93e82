format: 1
id: ms-swift
title: ms-swift
summary: Fine-tune language and multimodal models with one command.
homepage: https://github.com/modelscope/ms-swift
aliases: [swift]
purpose: fine-tune
order: 2
devices: [A2, A3, A5]
recommended: manual
releases:
  - id: "4.6.0"
    summary: From the package index. It needs no GitHub, and takes its models from ModelScope.
    source: modelscope/ms-swift@3602360a5; its wheel
    date: 2026-12-25
    tried: The pinned versions resolve against the real package index for both architectures. It was installed with real packages on x86_64, where the test job and the handover sheet's commands trained on the CPU.
    # Upstream asks for this torch_npu or a later one.
    needs: {runtime: torch, torch: ["2.7.1", "2.9.0", "2.10.0"], torch_npu: "2.7.1.post4", cann: &cann ["9.0.X", "9.1.X", "8.5.2", "8.5.1"], python: ["3.11", "3.10", "3.12"]}
    steps:
      - pip: [ms-swift==4.6.0]
    pins: {ms-swift: "4.6.0"}
    extras: &extras
      - id: deepspeed
        title: DeepSpeed
        summary: ZeRO sharding for models that do not fit one chip.
        steps: [{pip: [deepspeed]}]
        pins: {deepspeed: ""}
    verify: &verify
      - id: swift
        title: Import of ms-swift
        run: [python, -c, "from swift.pipelines import sft_main; print('Imported: sft_main')"]
    job: &job
      title: Fine-tuning a tiny model with ms-swift
      files: [jobs/swift_job.py, jobs/job_support.py, jobs/tiny_qwen.py]
    examples: &examples [jobs/tiny_qwen.py]
    unsupported: &unsupported
      - QLoRA and quantisation.
      - Liger kernels, and SGLang as the inference engine.
    handover: &handover
      - text: "Make a tiny random model and some data to try with. Nothing is downloaded:"
        command: python "{workspace}/examples/tiny_qwen.py" "{work}/tiny"
      - text: "Fine-tune it with LoRA on all your chips. Then name your own model and data, and leave out the last three options:"
        command: >-
          NPROC_PER_NODE={chips} swift sft --model "{work}/tiny/model" --dataset "{work}/tiny/chats.jsonl"
          --tuner_type lora --max_steps 8 --output_dir "{work}/tiny/lora" --model_type qwen3 --template qwen3 --check_model false
      - text: Models come from ModelScope. For Hugging Face, add --use_hf true.

  - id: "4.3.0"
    summary: The release of the prebuilt image that upstream's NPU guide names.
    source: modelscope/ms-swift@3602360a5; the image's torch_npu and the A3's tag from third parties
    date: 2026-12-25
    tried: The pinned versions resolve against the real package index for both architectures. It has not been installed with real packages.
    needs: {runtime: torch, torch: ["2.9.0", "2.7.1"], torch_npu: "2.9.0.post2", cann: *cann, python: ["3.11", "3.10"]}
    steps:
      - pip: [ms-swift==4.3.0]
    # Which version the image's own build reports is not known.
    pins: {ms-swift: ""}
    extras: *extras
    images:
      - when: {device: [A2, A3]}
        names: {quay: "{mirror.quay}/ascend/ms-swift:v4.3.0-{device}-py311-CANN9.0.0-ubuntu22.04"}
        provides: [runtime, framework]
        cann: "9.0.0"
        python: "3.11"
        torch_npu: "2.9.0.post2"
        confirmed: false
    verify: *verify
    job: *job
    examples: *examples
    unsupported: *unsupported
    handover: *handover

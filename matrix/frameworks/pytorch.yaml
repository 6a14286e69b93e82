format: 1
id: pytorch
title: PyTorch alone
summary: torch and torch_npu, matched to the CANN and the driver, for your own code.
homepage: https://github.com/Ascend/pytorch
aliases: [torch, torch_npu]
purpose: own-code
order: 8
devices: [A2, A3, 310P, 910A, A5]
recommended: manual
releases:
  - id: matched
    title: Matched to CANN
    summary: Uses the host's CANN if there is one, from 8.0 on.
    source: Ascend/pytorch@9e73e708a
    date: 2026-08-21
    tried: Each confirmed torch_npu wheel exists for aarch64 and resolves with its torch. The default pair was installed with real packages on x86_64, where the test job trained on the CPU, in two processes.
    needs: {runtime: torch, python: ["3.11", "3.10", "3.12", "3.9", "3.13", "3.8"]}
    job:
      title: Training a tiny model with PyTorch
      files: [jobs/pytorch_job.py, jobs/job_support.py, jobs/train.py]
    examples: [jobs/train.py]
    handover:
      - text: "Put a tensor on your first chip:"
        command: python -c 'import torch, torch_npu; print(torch.ones(2).npu() + 1)'
      - text: "Train a small example on all your chips. Copy it to start your own:"
        command: torchrun --standalone --nproc_per_node={chips} "{workspace}/examples/train.py" --output "{work}/example"

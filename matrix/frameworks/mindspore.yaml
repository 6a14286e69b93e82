format: 1
id: mindspore
title: MindSpore
summary: Huawei's own deep-learning framework, for your own code.
homepage: https://www.mindspore.cn
purpose: own-code
order: 9
devices: [A2, A3]
recommended: manual
# Each release goes with one CANN. No image of either is confirmed, so containers start from CANN's.
releases:
  - id: "2.9.0"
    summary: On CANN 9.0.0.
    source: the installation guide of MindSpore Transformers 1.9.0
    date: 2026-12-25
    tried: The pinned versions resolve against the real package index for both architectures. It was installed with real packages on x86_64, where the test job and the handover sheet's example trained on the CPU.
    needs: {runtime: mindspore, cann: "9.0.0", python: ["3.11", "3.10", "3.12", "3.9"]}
    vars: {mindspore: "2.9.0"}
    # It holds NumPy below 2, and later versions of these need 2.
    constraints: ["pyarrow<26", "ml-dtypes<0.6"]
    job: &job
      title: Training a tiny model with MindSpore
      files: [jobs/mindspore_job.py, jobs/job_support.py, jobs/mindspore_train.py]
    examples: &examples [jobs/mindspore_train.py]
    notes: &notes
      - Verification tries each chip by itself. It does not try a job on several, which starts with msrun.
    handover: &handover
      - text: "Test your first chip with MindSpore:"
        command: python -c 'import mindspore; mindspore.set_device("Ascend"); mindspore.run_check()'
      - text: "Train a small example on your first chip. Copy it to start your own:"
        command: python "{workspace}/examples/mindspore_train.py" --output "{work}/example"

  - id: "2.10.0"
    summary: On CANN 9.1.0.
    source: a fork of mindspore/mindformers
    date: 2026-12-25
    confirmed: false
    untested: Only a third party pairs MindSpore 2.10.0 with CANN 9.1.0.
    tried: The pinned versions resolve against the real package index for both architectures. It has not been installed with real packages.
    needs: {runtime: mindspore, cann: "9.1.0", python: ["3.12", "3.11", "3.10"]}
    vars: {mindspore: "2.10.0"}
    job: *job
    examples: *examples
    notes: *notes
    handover: *handover

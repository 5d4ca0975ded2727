"""Run untrusted code in a limited, confined process. `docs/confinement.md` has the promises."""

from autograder.sandbox.sandbox import Sandbox, unavailable
from autograder.sandbox.terms import Isolation, Limits, Reply, SandboxFault

__all__ = ["Isolation", "Limits", "Reply", "Sandbox", "SandboxFault", "unavailable"]

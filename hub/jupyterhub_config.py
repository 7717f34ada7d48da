"""The course on one server. docs/teachers/jupyterhub.md says how to install and start it."""

import sys

c = get_config()  # noqa: F821  (JupyterHub provides it)

# Students reach this address through your web server, which adds HTTPS.
c.JupyterHub.bind_url = "http://127.0.0.1:8000"

# Each student logs in to an account of this machine, and their server runs under that account.
c.JupyterHub.authenticator_class = "pam"
c.PAMAuthenticator.allowed_groups = {"students", "teachers"}
c.JupyterHub.spawner_class = "localprocess"

# Makes or updates the student's copy, then starts JupyterLab with the course's settings and deck.
c.Spawner.cmd = [sys.executable, "-P", "-m", "lecturekit.hub"]
c.Spawner.http_timeout = 300  # a whole class may log in at once

c.Spawner.args = [
    # Without this, any user of the machine could listen to the outputs of another's kernel.
    "--MappingKernelManager.transport_encryption=required",
    # Stopping what is idle frees its memory, and a stopped server takes updates at its next start.
    "--MappingKernelManager.cull_idle_timeout=3600",
    "--MappingKernelManager.cull_connected=True",
    "--ServerApp.shutdown_no_activity_timeout=3600",
]

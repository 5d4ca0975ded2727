"""The Sphinx extension that turns a course into its site. `_config.yml` loads it."""

from typing import Any

from sphinx.application import Sphinx

from mlelab.publish.site import assets, exercise, freshness, kernels, links, parallel, replay


def setup(app: Sphinx) -> dict[str, Any]:
    app.add_config_value("course_solutions", False, "env")  # the instructor's edition
    app.add_config_value("course_files", False, "env")  # the kit and the PDFs will be copied in
    for part in (assets, exercise, freshness, kernels, links, parallel, replay):
        part.connect(app)
    return {"parallel_read_safe": True, "parallel_write_safe": True}

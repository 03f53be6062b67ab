"""The parts of the HTML report: its data, template, style and scripts."""

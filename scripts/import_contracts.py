"""A contract for import-linter, whose own kinds forbid only packages named in advance."""

import sys

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, fields, output


class StdlibOnly(Contract):
    package = fields.StringField()
    exempt = fields.StringField()

    def check(self, graph: ImportGraph, verbose: bool, **kwargs: object) -> ContractCheck:
        package = str(self.package)
        allowed = {package, *sys.stdlib_module_names}
        strays = sorted(
            f"{module} imports {imported}"
            for module in {package, *graph.find_descendants(package)}
            if not f"{module}.".startswith(f"{self.exempt}.")
            for imported in graph.find_modules_directly_imported_by(module)
            if imported.partition(".")[0] not in allowed
        )
        return ContractCheck(kept=not strays, metadata={"strays": strays})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for stray in check.metadata["strays"]:
            output.print_error(stray)

"""Bringing documents into the notes."""

from pydantic import Field, PrivateAttr

from retinue_agents.documents.text_import import Documents, Imported, read_documents
from retinue_agents.documents.text_shelf import AbsolutePath
from retinue_agents.kit import Context, ToolInput, tool


class Import(ToolInput):
    path: AbsolutePath = Field(description="A Markdown, text, PDF, docx or HTML file, or a folder")
    _documents: Documents = PrivateAttr(default_factory=Documents)

    def load(self, context: Context) -> None:
        self._documents = read_documents(self.path, context)

    def describe(self, context: Context) -> str:
        return context.say("import", path=self.path)


class ImportedNotes(Imported):
    def settle(self, context: Context) -> None:
        """A script may search next. In the app, the background embeds them."""
        if context.client == "cli":
            context.memory.knowledge.catch_up(context.progress)


@tool(writes=True)
def import_file(context: Context, source: Import) -> ImportedNotes:
    """Copy a document, or a folder of them, into the notes."""
    return ImportedNotes(**dict(source._documents.store(context.files)))

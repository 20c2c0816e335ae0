"""What a form does in building an adventure, between the stages that all forms share."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping

from generator.adventures.build.premise import OwnTruth, Premise
from generator.adventures.checks.findings import Finding
from generator.adventures.model import AnyPlay, Draft, Place, Request, Site
from generator.rolling.library import Library


class Stages(Premise[OwnTruth], ABC):
    """The builder settles the premise, calls `lay_out`, writes the common parts, then `finish`.

    Whatever the truth's texts may refer to must be settled by the end of `lay_out`.
    """

    # What these people give when won over, by id, in place of their usual favors.
    favors: Mapping[str, str] = {}

    @classmethod
    @abstractmethod
    def can_meet(cls, tables: Library, truth: OwnTruth, request: Request) -> bool:
        """Whether the truth has a site for this request."""

    @classmethod
    def unreachable(cls, tables: Library, truth: OwnTruth) -> Iterable[Finding]:
        """For `tables check`: each word of the truth that is at fault, and what is wrong."""
        return ()

    @abstractmethod
    def lay_out(self) -> None:
        """Settles the site's shape and the form's structure, and names their parts."""

    @abstractmethod
    def places_nearby(self) -> list[Place]:
        """One of them is the site, and has the id `site`."""

    @abstractmethod
    def station(self, person: str, at: str) -> str:
        """The id of the Space for someone whose role is `at` the site."""

    @abstractmethod
    def make_site(self) -> Site: ...

    @abstractmethod
    def finish(self, draft: Draft) -> AnyPlay:
        """Adds the form's scenes and clues to the draft, and gives its own structure."""

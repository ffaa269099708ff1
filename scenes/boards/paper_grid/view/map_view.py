"""The map as it is shown: one position, painted on whichever picture the zoom has, and what lies over it."""

from collections.abc import Iterator
from itertools import chain

from pygame import Rect, Surface

from game.paper_grid.endgame.count import count_moves
from game.paper_grid.field import Field
from game.paper_grid.level import GridLevel
from game.paper_grid.rules import GridState
from scenes.boards.board import Board
from scenes.boards.paper_grid.art import marks, rays
from scenes.boards.paper_grid.art.animator import Animator
from scenes.boards.paper_grid.art.background import paint_background, paint_coordinates
from scenes.boards.paper_grid.art.territory import BAR_HEIGHT, CountBar
from scenes.boards.paper_grid.art.tiles import Sacrifices, TileMap
from scenes.boards.paper_grid.geometry import Geometry
from scenes.boards.paper_grid.input import ring_view, toolbar
from scenes.boards.paper_grid.input.controls import Controls
from scenes.boards.paper_grid.view.landmarks import landmarks
from scenes.boards.paper_grid.view.overlay import Overlay
from scenes.boards.paper_grid.view.picture import Picture
from scenes.boards.paper_grid.view.zoom import Zoom, is_large

_LINGER_SECONDS = 0.6
"""How long the view rests on the other side's move before it comes back."""


class MapView:
    """Made anew for each layout. With `captions` it has coordinates, labels and the count, and may zoom."""

    def __init__(
        self,
        board: Board[GridState, GridLevel],
        controls: Controls,
        sacrifices: Sacrifices,
        backdrop: Surface,
        page: Rect,
        scale: float,
        captions: bool,
    ) -> None:
        self._board, self._controls, self._sacrifices = board, controls, sacrifices
        self._theme = theme = board.theme
        self._playable = captions and not board.watched
        row = page.move_to(height=round(BAR_HEIGHT * scale) if captions else 0)
        self.area = page.move_to(top=row.bottom, height=page.height - row.height)
        terrain = board.state.field.terrain
        geometry = Geometry(terrain, self.area.inflate(-8 * scale, -8 * scale), scale, captions)
        paint_background(theme, backdrop, controls.page, geometry)
        if captions:
            paint_coordinates(theme, backdrop, geometry)
        self._count_bar = CountBar(theme, backdrop, row, scale) if captions else None
        self._ring = ring_view.RingView(theme, controls.page)
        self._territory = (0, 0)
        self._past = (0, 0)
        self._away = False
        """Whether the view is to come back from the other side's move."""
        self._clock = 0.0
        self._repainted = False
        """Whether this frame has had work enough, so that no picture is drawn ahead in it."""
        whole = Picture(backdrop, geometry, TileMap(theme, backdrop, geometry, sacrifices))
        self.zoom = Zoom(theme, whole, self.area, board.view, self._furnish, captions and is_large(terrain))
        self._use(whole)

    def show(self, field: Field, last: int) -> None:
        """Paint a field. While moves are animated, it is an earlier one than the board's."""
        self.field, self.last = field, last
        self.animator.enliven(field, self._board.switches)
        if self._count_bar:
            self._overlay.show_outputs(field)
            states = reversed(self._board.states)
            if state := next((state for state in states if state.field is field), None):  # not in mid-move
                count = count_moves(state) if self._board.tells_result else None
                self._territory = count.territory if count else (0, 0)
                at_the_flag = count and (state.threats() or state.winning_move())
                self._count_bar.show(None if at_the_flag else count)
        self.refresh()

    def show_latest(self) -> None:
        state = self._board.state
        self.show(state.field, state.last_move.square if state.last_move else 0)

    def show_past(self, field: Field, played: int, lost: int) -> None:
        """Paint the field that the board's `turn_on_show` left, and mark what it did."""
        self._past = played, lost
        self.zoom.glance(played | lost)
        self.show(field, played)

    def refresh(self) -> None:
        """Follow the controls."""
        player, switches = self._controls.selection.player, self._board.switches
        self._picture.tiles.show(self.field, switches, self.last, self._legal, player, self._territory)
        self._mark()
        self._repainted = True

    def visit(self, state: GridState, briefly: bool = False) -> None:
        """Queue a look at the move that led to a position, if it is out of sight."""
        if self.zoom.step and (move := state.last_move):
            timeline, squares = self._board.timeline, move.square | move.lost
            hidden = self.zoom.hides(squares)
            self._away = briefly and (self._away or hidden)
            timeline.then(lambda: self.zoom.glance(squares))
            if not self._away:
                timeline.then(self.zoom.stay)
            timeline.wait(0.3 * hidden)

    def come_back(self) -> None:
        """Queue the return from a brief visit."""
        if self._away:
            self._away = False
            self._board.timeline.wait(_LINGER_SECONDS)
            self._board.timeline.then(self.zoom.come_back)

    def follow_zoom(self) -> None:
        if self.zoom.picture is not self._picture:
            self._use(self.zoom.picture)
        elif self.zoom.geometry is not self._marked_for:  # labels keep to the part that is in view
            self._overlay.show_outputs(self.field)
            self._mark()

    def update(self, seconds: float) -> None:
        self._clock += seconds
        self.zoom.update(seconds)
        self.follow_zoom()
        if self.zoom.settled and not self._board.busy and not self._repainted:
            next(self._preloading, None)
        self._repainted = False

    def draw(self, surface: Surface) -> None:
        scale = self.zoom.geometry.scale
        marked = landmarks(self._theme, self._board.states, scale) if self.zoom.step else ()
        self.zoom.draw(surface, self._draw_on_map, marked)
        self._ring.draw(surface, self._clock)

    def _draw_on_map(self, surface: Surface) -> None:
        self.animator.draw_under(surface)
        self._overlay.draw(surface, self._board.busy)
        self.animator.draw_over(surface)

    def _use(self, picture: Picture) -> None:
        """Paint and animate on this picture of the map from now on."""
        board, theme, geometry = self._board, self._theme, picture.geometry
        board.skip()
        self._picture = picture
        self._overlay = Overlay(theme, geometry)
        self.animator = Animator(theme, geometry, board.timeline, board.speaker, self.show)
        icon = round(toolbar.ICON * geometry.scale)
        self._preloading = self.animator.preload(icon) if self._count_bar else iter(())
        if self._playable:
            self._preloading = chain(self._preloading, ring_view.preload(theme, geometry.scale))
        self.show_latest()

    def _furnish(self, canvas: Surface, geometry: Geometry) -> Iterator[object]:
        yield (tiles := TileMap(self._theme, canvas, geometry, self._sacrifices))
        player, switches = self._controls.selection.player, self._board.switches
        yield from tiles.steps(self.field, switches, self.last, self._legal, player, self._territory)
        yield from rays.preload(self._theme, geometry.cell)
        yield marks.outputs(self._theme, geometry, self.field)  # so that their pictures are cached
        yield Picture(canvas, geometry, tiles)

    @property
    def _legal(self) -> int:
        """The squares to mark as legal."""
        state = self._board.state
        return self._controls.marked if self.field is state.field or not state.last_move else 0

    def _mark(self) -> None:
        self._marked_for = self.zoom.geometry
        if self._board.turn_on_show:
            self._overlay.show_turn(*self._past)
            return
        self._overlay.show_choice(self._controls, cursor=self._playable)
        self._ring.show(self._controls, self.zoom.geometry, self._clock)
        self._overlay.show_advice(self._controls)

"""The rules page of Paper Grid."""

from game.core.i18n import lazy, tr
from game.paper_grid.level import GridLevel
from scenes.boards.board import Section
from scenes.input.mentions import Key, PadButton

_RULINGS = (
    (lazy("Our rulings"), lazy("The published description leaves gaps, and this page has our choices.")),
    (
        lazy("On fire"),
        lazy("A fire burns only the pieces beside it. If it takes both flags, the player who lit it wins."),
    ),
    (
        lazy("On scramblers"),
        lazy(
            "A beam goes both ways, and only a newer scrambler disables another. In an enemy beam you may "
            "build only a scrambler, and ignite nothing."
        ),
    ),
)


def sections(level: GridLevel) -> list[Section]:
    power = tr(
        "Pieces use power for as long as they stand. Plants cost nothing, and go on a plug or beside "
        "one of your plants."
    )
    doubling = tr("One plant makes 2, and each plant joined to it doubles that.")
    output = doubling if level.doubling else tr("Each plant makes 4.")
    aim = tr(
        "Destroy the other flag with a bomb or a fire, or outlast its owner. There is no passing, so "
        "a player with nothing else to do must sacrifice the flag. Pieces never move."
    )
    turn = tr(
        "Build a piece, ignite rubble, or sacrifice a piece of your own. You can build only in "
        "your reach: on the squares that your rays cover. Your flag casts rays east and west."
    )
    rays = tr(
        "Singles, doubles and quads are pointers: they cast rays. A ray stops at a block, and ends on a "
        "piece or a plug. "
        "A plug in a corner of the map lets it pass, and takes any piece. In rubble, a ray goes as "
        "far as the rubble does."
    )
    bombs = tr(
        "A new bomb destroys the enemy pieces beside it, and stays. It also destroys whatever the "
        "enemy builds beside it later. Bombs never destroy bombs. Beside means sharing a side."
    )
    fire = tr(
        "A lost piece leaves rubble, where nothing can be built. Ignite rubble that your rays reach, "
        "and every piece beside it burns. The fire goes no further, and if it takes both flags, the "
        "player who lit it wins."
    )
    attack = tr(
        "Only fire removes a bomb that guards a flag. Build a cheap piece beside the bomb, ignite the "
        "rubble that it leaves, and then ignite the bomb’s own rubble."
    )
    scramblers = tr(
        "A scrambler casts a beam both ways. Beams cross each other, but other rays end "
        "in them. A piece in a beam, even your own, is disabled: it does nothing and still costs."
    )
    beams = tr(
        "In an enemy beam you may build only a scrambler, and ignite nothing. A scrambler is "
        "disabled only by a newer one."
    )
    debt = tr(
        "If you use more power than you make, you sacrifice pieces until it is paid. That costs no "
        "turn. If both are in debt, whoever took the turn pays first."
    )
    marks = tr(
        "Blue’s pieces are round, and Red’s sharp. Small circles are legal squares, and lightning is a plug. "
        "A tag gives a cluster’s power. Rubble with logs and a match can be ignited now. A warning sign "
        "is a threat."
    )
    territory = tr(
        "As the sides close off, each one’s territory is hatched, and its moves left are counted: one for "
        "a piece, and two for a free square. Whoever runs out first loses. Play it out finishes such a match."
    )
    keys = lazy(
        "Click a square, then a piece in its ring; or drag from the square to the piece. {arrows} or "
        "{cursor} move the cursor, and {jump} jumps. {enter} opens the ring: aim and press it again, or "
        "aim while you hold it. {escape} closes the ring."
    ).fill(arrows=Key("Arrows"), cursor=Key("WASD"), jump=Key("Tab"), enter=Key("Enter"), escape=Key("Esc"))
    tools = lazy(
        "A piece from the toolbar is played with one press on a square. Take it with a click, 0 to 9 or "
        "{last}, {ignite} to ignite and {sacrifice} to sacrifice. {escape} or a right click puts it back. "
        "{influence} and {beams} switch the overlays."
    ).fill(
        last=Key("-"),
        ignite=Key("F"),
        sacrifice=Key("G"),
        escape=Key("Esc"),
        influence=Key("I"),
        beams=Key("B"),
    )
    pad = lazy(
        "The stick or d-pad moves the cursor, and {previous} and {next} jump. Hold {confirm}, flick to a "
        "piece in the ring, and let go. The right stick takes a piece from the toolbar, and {back} puts it "
        "back. {influence} and {beams} switch the overlays."
    ).fill(
        confirm=PadButton("A"),
        back=PadButton("B"),
        previous=PadButton("LB"),
        next=PadButton("RB"),
        influence=PadButton("L3"),
        beams=PadButton("R3"),
    )
    return [
        Section(tr("The aim"), aim, ("rays", 3)),
        Section(tr("A turn"), turn),
        Section(tr("Power"), f"{power} {output}", ("clusters", 2)),
        Section(tr("Rays"), rays, ("rays", 2)),
        Section(tr("Bombs"), bombs, ("bombs", 1)),
        Section(tr("Rubble and fire"), fire, ("fires", 3)),
        Section(tr("Breaking in"), attack, ("fires", 2)),
        Section(tr("Scramblers"), scramblers, ("scramblers", 1)),
        Section(tr("Getting past a beam"), beams),
        Section(tr("Debt"), debt),
        Section(tr("Territory"), territory, ("territory", 1)),
        Section(tr("The marks"), marks),
        Section(tr("Mouse and keys"), keys),
        Section(tr("The toolbar"), tools),
        Section(tr("A pad"), pad),
        *(Section(heading, words, appendix=True) for heading, words in _RULINGS),
    ]

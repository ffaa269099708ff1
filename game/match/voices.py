"""What each animal says. A line must suit every game, and fit a bubble of about 32 letters."""

from enum import Enum, auto
from typing import Final

from ..core.i18n import LazyText, lazy


class Occasion(Enum):
    """What has just happened, as an animal sees it."""

    GREETING = auto()
    OWN_FEAT = auto()
    THEIR_FEAT = auto()
    SCORED = auto()
    CONCEDED = auto()
    IN_TROUBLE = auto()
    WON = auto()
    LOST = auto()
    DRAWN = auto()


Voice = dict[Occasion, tuple[LazyText, ...]]

_PANDA: Voice = {
    Occasion.GREETING: (
        lazy("Hello! I am new at this too."),
        lazy("Oh! Is it time to play?"),
        lazy("Let’s play slowly, shall we?"),
    ),
    Occasion.OWN_FEAT: (
        lazy("Did I do that?"),
        lazy("Ooh, that went well!"),
        lazy("I think that was clever."),
    ),
    Occasion.THEIR_FEAT: (
        lazy("Wow! Will you teach me that?"),
        lazy("That woke me up!"),
        lazy("You are good at this."),
    ),
    Occasion.SCORED: (
        lazy("A goal? For me?"),
        lazy("It went in! Snack time!"),
        lazy("I meant to do that. Almost."),
    ),
    Occasion.CONCEDED: (
        lazy("Oops. I was eating."),
        lazy("Oh, was that my goal?"),
        lazy("What a lovely goal!"),
    ),
    Occasion.IN_TROUBLE: (lazy("Uh-oh."), lazy("This looks a bit scary."), lazy("Can I hide in the bamboo?")),
    Occasion.WON: (
        lazy("I won? Let’s share my bamboo."),
        lazy("That was lucky. Another go?"),
        lazy("Good game! Now for a nap."),
    ),
    Occasion.LOST: (
        lazy("You won! Have a panda hug."),
        lazy("Well played! I had fun."),
        lazy("You did it! I’ll tell Rabbit."),
    ),
    Occasion.DRAWN: (lazy("Half each, like a snack."), lazy("A draw! Everybody naps.")),
}
"""Sleepy, gentle, and thinking of lunch."""

_RABBIT: Voice = {
    Occasion.GREETING: (
        lazy("Quick, quick! Let’s start!"),
        lazy("Ready, steady, hop!"),
        lazy("Hi! Hi! Can we play now?"),
    ),
    Occasion.OWN_FEAT: (
        lazy("Boing, boing, boing!"),
        lazy("Did you see? Did you see?"),
        lazy("Zoom! Too fast for you?"),
    ),
    Occasion.THEIR_FEAT: (
        lazy("Hey, wait for me!"),
        lazy("My ears are spinning!"),
        lazy("Whoa! That was quick!"),
    ),
    Occasion.SCORED: (
        lazy("Goal! Goal! Goal!"),
        lazy("Hop, skip and score!"),
        lazy("That earns me a carrot!"),
    ),
    Occasion.CONCEDED: (lazy("I ran right past it!"), lazy("Oh, carrots!"), lazy("I only blinked!")),
    Occasion.IN_TROUBLE: (
        lazy("Eek! Where’s my burrow?"),
        lazy("My whiskers are twitching."),
        lazy("Too close! Too close!"),
    ),
    Occasion.WON: (
        lazy("I won! Again, again!"),
        lazy("Hip, hop, hooray! Good game!"),
        lazy("Yippee! Race you once more?"),
    ),
    Occasion.LOST: (
        lazy("You won! I hopped too soon."),
        lazy("So fast! Are you a rabbit?"),
        lazy("Well done! Again, again!"),
    ),
    Occasion.DRAWN: (lazy("Ear to ear at the finish!"), lazy("A draw? Quick, another!")),
}
"""Always in a hurry."""

_PIG: Voice = {
    Occasion.GREETING: (
        lazy("Oink! Mind the mud."),
        lazy("Hello! I brought my bricks."),
        lazy("A game before dinner? Lovely."),
    ),
    Occasion.OWN_FEAT: (
        lazy("Solid as a brick house!"),
        lazy("Happy as a pig in mud."),
        lazy("That curls my tail!"),
    ),
    Occasion.THEIR_FEAT: (
        lazy("Well, bless my snout!"),
        lazy("You huffed and you puffed!"),
        lazy("Now that was tasty."),
    ),
    Occasion.SCORED: (
        lazy("Wee, wee, all the way home!"),
        lazy("Oink! In it goes!"),
        lazy("A goal with gravy on top!"),
    ),
    Occasion.CONCEDED: (
        lazy("That wall was only straw."),
        lazy("I slipped in the mud!"),
        lazy("Who left the gate open?"),
    ),
    Occasion.IN_TROUBLE: (
        lazy("Is that a wolf at my door?"),
        lazy("I need more bricks!"),
        lazy("Oh, my trotters."),
    ),
    Occasion.WON: (
        lazy("Good game! Stay for dinner?"),
        lazy("Bricks win today. Try again!"),
        lazy("Oink! You made me work for it."),
    ),
    Occasion.LOST: (
        lazy("You blew my house down! Bravo!"),
        lazy("You win the blue ribbon!"),
        lazy("Well played. Mud bath for me."),
    ),
    Occasion.DRAWN: (lazy("We’ll split the pie, then."), lazy("Both stuck in the same mud!")),
}
"""Cheerful, and builds things to last."""

_FROG: Voice = {
    Occasion.GREETING: (
        lazy("Ribbit! Hop to it!"),
        lazy("Welcome to my pond!"),
        lazy("Leap first, look later!"),
    ),
    Occasion.OWN_FEAT: (
        lazy("What a leap! Ribbit!"),
        lazy("Splish, splash, ta-da!"),
        lazy("From pad to pad to pad!"),
    ),
    Occasion.THEIR_FEAT: (
        lazy("I nearly swallowed my fly!"),
        lazy("You made a big splash!"),
        lazy("My eyes are popping!"),
    ),
    Occasion.SCORED: (
        lazy("Plop! Right in the pond!"),
        lazy("Snapped it up like a fly!"),
        lazy("Ribbit, ribbit, goal!"),
    ),
    Occasion.CONCEDED: (
        lazy("Croak. I missed the pad."),
        lazy("I should have looked first."),
        lazy("Splash! That one got me."),
    ),
    Occasion.IN_TROUBLE: (
        lazy("Gulp. Deep water."),
        lazy("Is that a heron?"),
        lazy("My lily pad is sinking!"),
    ),
    Occasion.WON: (
        lazy("Top of the pond! Good game!"),
        lazy("What a splash! Jump in again?"),
        lazy("Ribbit! You nearly had me."),
    ),
    Occasion.LOST: (
        lazy("You leapfrogged me! Well done!"),
        lazy("The pond is yours today."),
        lazy("I’m green, but not with envy!"),
    ),
    Occasion.DRAWN: (lazy("One lily pad, room for two."), lazy("A draw! Ribbit and ribbit.")),
}
"""A joker, who leaps before looking."""

_PENGUIN: Voice = {
    Occasion.GREETING: (
        lazy("Good day. Shall we begin?"),
        lazy("I dressed up for this match."),
        lazy("Let us break the ice."),
    ),
    Occasion.OWN_FEAT: (
        lazy("Smooth as ice."),
        lazy("Rather neat, if I may say so."),
        lazy("One small waddle at a time."),
    ),
    Occasion.THEIR_FEAT: (
        lazy("I say! Splendid."),
        lazy("You have ruffled my feathers."),
        lazy("I would clap, but… flippers."),
    ),
    Occasion.SCORED: (
        lazy("Pardon me. That is a goal."),
        lazy("It slid in nicely."),
        lazy("Served cold, with fish."),
    ),
    Occasion.CONCEDED: (
        lazy("Oh dear. Most slippery."),
        lazy("A fine goal, I must admit."),
        lazy("I appear to have frozen."),
    ),
    Occasion.IN_TROUBLE: (
        lazy("The ice is rather thin here."),
        lazy("Keep cool. Keep cool."),
        lazy("Is it getting warm?"),
    ),
    Occasion.WON: (
        lazy("A pleasure. Do call again."),
        lazy("Thank you for a fine game."),
        lazy("Most enjoyable. Once more?"),
    ),
    Occasion.LOST: (
        lazy("I bow to you. Well played."),
        lazy("You kept cooler than I did."),
        lazy("Splendid! Do have a fish."),
    ),
    Occasion.DRAWN: (lazy("A draw. How very polite."), lazy("Honours even. Tea and fish?")),
}
"""Very polite, and keeps cool."""

_FOX: Voice = {
    Occasion.GREETING: (
        lazy("I have a plan. Or three."),
        lazy("Watch my paws closely."),
        lazy("Fancy a trick or two?"),
    ),
    Occasion.OWN_FEAT: (lazy("All part of the plan."), lazy("Now you see it…"), lazy("I found a short cut!")),
    Occasion.THEIR_FEAT: (
        lazy("Hey, that was my trick!"),
        lazy("Ooh, sly. I like it."),
        lazy("I’m writing that one down."),
    ),
    Occasion.SCORED: (lazy("In by the back door!"), lazy("Surprise!"), lazy("You were watching my tail.")),
    Occasion.CONCEDED: (
        lazy("That was not in the plan."),
        lazy("Who is the fox here?"),
        lazy("You sneaked past me!"),
    ),
    Occasion.IN_TROUBLE: (
        lazy("Time for plan B."),
        lazy("Hmm. Mind my tail!"),
        lazy("There must be a way out…"),
    ),
    Occasion.WON: (
        lazy("Outfoxed! But only just."),
        lazy("Good game. Spot my trick?"),
        lazy("You’ll catch me next time."),
    ),
    Occasion.LOST: (
        lazy("You outfoxed the fox!"),
        lazy("Clever! I never saw it coming."),
        lazy("No tricks left. Well played!"),
    ),
    Occasion.DRAWN: (lazy("Two foxes, one den."), lazy("We saw through each other.")),
}
"""A playful trickster."""

_ELEPHANT: Voice = {
    Occasion.GREETING: (
        lazy("Take your time, my friend."),
        lazy("I remember every game."),
        lazy("Come, let us think together."),
    ),
    Occasion.OWN_FEAT: (
        lazy("Step by heavy step."),
        lazy("I learnt that long ago."),
        lazy("Patience bears fruit."),
    ),
    Occasion.THEIR_FEAT: (
        lazy("I shall never forget that."),
        lazy("Wisely done, my friend."),
        lazy("That is new, even to me."),
    ),
    Occasion.SCORED: (
        lazy("Sound the trumpet!"),
        lazy("Slowly, and then all at once."),
        lazy("The long way gets there too."),
    ),
    Occasion.CONCEDED: (
        lazy("I forgot something. Me!"),
        lazy("You earned that one."),
        lazy("Right under my trunk."),
    ),
    Occasion.IN_TROUBLE: (
        lazy("Was that a mouse?"),
        lazy("The ground is shaking."),
        lazy("This needs a long think."),
    ),
    Occasion.WON: (
        lazy("Each game makes you wiser."),
        lazy("A good walk. Come again."),
        lazy("You grow stronger, my friend."),
    ),
    Occasion.LOST: (
        lazy("I will remember this day."),
        lazy("You have taught me something."),
        lazy("Well won. Lion awaits you."),
    ),
    Occasion.DRAWN: (lazy("The scales are level."), lazy("Two wise heads, one result.")),
}
"""Old, patient and wise."""

_LION: Voice = {
    Occasion.GREETING: (
        lazy("Welcome, brave challenger!"),
        lazy("Show me your best roar!"),
        lazy("So, you’ve come for my crown?"),
    ),
    Occasion.OWN_FEAT: (lazy("Fit for a king!"), lazy("Hear me roar!"), lazy("Now that is a pounce!")),
    Occasion.THEIR_FEAT: (
        lazy("By my mane! Magnificent!"),
        lazy("You have a lion’s heart."),
        lazy("A royal move, that!"),
    ),
    Occasion.SCORED: (
        lazy("Roar! A royal goal!"),
        lazy("Let the whole plain hear it!"),
        lazy("One swipe of the paw!"),
    ),
    Occasion.CONCEDED: (lazy("My crown has slipped!"), lazy("Bravely struck!"), lazy("You tweaked my tail!")),
    Occasion.IN_TROUBLE: (
        lazy("Guards? Anyone?"),
        lazy("My throne is wobbling."),
        lazy("A lion is never scared. Much."),
    ),
    Occasion.WON: (
        lazy("Bravely played! Come back soon."),
        lazy("The crown stays, for today."),
        lazy("A battle worth a roar!"),
    ),
    Occasion.LOST: (
        lazy("The crown is yours. Bravo!"),
        lazy("All hail the new champion!"),
        lazy("I bow my mane to you."),
    ),
    Occasion.DRAWN: (lazy("We shall share the throne."), lazy("Two lions on one rock!")),
}
"""A grand and generous champion."""

VOICES: Final = {
    "pandas": _PANDA,
    "rabbits": _RABBIT,
    "pigs": _PIG,
    "frogs": _FROG,
    "penguins": _PENGUIN,
    "foxes": _FOX,
    "elephants": _ELEPHANT,
    "lions": _LION,
}
"""By the key in `ANIMALS`."""

package swlab.engine.playback.stage;

import java.util.Comparator;
import java.util.List;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.aggregation.Trait;
import swlab.engine.lane.Columns;
import swlab.engine.lane.Sizes;
import swlab.engine.lane.ViewOptions;
import swlab.engine.picture.Face;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.playback.Frame;
import swlab.engine.playback.LaneFrame;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Times;

/** Shares a stage's width out among the margin for names, the columns of the stream and the cards of results. */
record StageColumns(Frame frame, ViewOptions options, Sizes sizes, Rect area) {
    /** A margin this many ems wide holds the longest name of a row. */
    private static final double NAME_EMS = 5.8;

    /** A lane on its own has no card. */
    double cardWidth() {
        return isAlone() ? 0 : Math.min(area.width() * 0.3, sizes.small() * cardEms(frame.playback()));
    }

    /** Whether the fewest columns that make a picture can be read, and an aggregate on a card too. */
    boolean areReadable() {
        double aggregate = Face.MONO.width("0", sizes.least())
                * (frame.lanes().get(0).step().words().usualLength() + 6);
        // An entry of a deque holds an index beside its value.
        boolean indexed = frame.lanes().stream().anyMatch(lane -> lane.lane().usesIndices());
        double column = indexed ? Columns.pitchFor(Columns.MOST_CHARACTERS, sizes.least()) : readable(sizes.least());
        // A value in focus gets a column and a gap beyond the fewest.
        return (Columns.FEWEST + 2) * column <= room(gutter()).width() && aggregate <= cardWidth();
    }

    Columns columns() {
        Playback playback = frame.playback();
        double gutter = gutter();
        Rect room = room(gutter);
        double narrowest = usualSmall()
                * Math.max(3.5, 1.3 + 0.72 * Math.min(8, playback.tape().longestText()));
        if (playback.operations().isTimed()) {
            double time = Times.of(playback.operations()).width(Pen.sans(sizes.small(), Role.MUTED));
            narrowest = Math.max(narrowest, Math.min(time + 10, room.width() / Columns.FEWEST));
        }
        int needed = playback.tape().largestWindow() + 2;
        double comfortable = readable(sizes.small());
        if (needed * comfortable <= room.width()) {
            narrowest = Math.max(narrowest, comfortable);
        }
        double legible = sizes.digit() * 1.6;
        if (sizes.isProjected()) {
            // A projector shows fewer columns rather than smaller digits, and gives names their room if it can.
            narrowest = Math.max(
                    playback.operations().isTimed() ? narrowest : Columns.pitchFor(3, sizes.least()),
                    readable(sizes.least()));
            Rect beside = room(Math.max(gutter, sizes.small() * NAME_EMS));
            double wanted = needed * legible <= room.width() ? Math.max(narrowest, legible) : narrowest;
            int columns = needed * narrowest <= room.width() ? needed : Columns.FEWEST;
            room = Math.max(columns, Columns.FEWEST) * wanted <= beside.width() ? beside : room;
        }
        if (options.large() && needed * legible <= room.width()) {
            narrowest = Math.max(narrowest, legible);
        }
        // A lane on its own has a margin for names on the right too, unless that alone would cost the window its
        // middle.
        double narrower = room.width() - gutter;
        if (isAlone()
                && Columns.FEWEST * narrowest <= narrower
                && (needed * narrowest <= narrower || needed * narrowest > room.width())) {
            room = Rect.between(room.x(), room.y(), area.right() - gutter, room.bottom());
        }
        // A lane that compares has its answer in focus, which matters more than another's boundary.
        List<Integer> focus = frame.lanes().stream()
                .sorted(Comparator.comparing(lane -> !lane.algorithm().compares()))
                .flatMap(lane -> lane.focus().stream())
                .toList();
        double widest = Math.max(narrowest, sizes.digit() * (isAlone() ? 4.6 : 7));
        return Columns.of(playback.tape(), frame.first(), frame.end(), focus, room, narrowest, widest);
    }

    /** The narrowest column in which every lane's digits have a size. */
    private double readable(double size) {
        int characters =
                frame.lanes().stream().mapToInt(LaneFrame::columnLength).reduce(1, Math::max);
        return Columns.pitchFor(characters, size);
    }

    /** A projector's small words are larger than usual, but the margins and columns do not grow with them. */
    private double usualSmall() {
        return options.large() ? Math.min(sizes.small(), Math.max(12, area.width() / 42.5)) : sizes.small();
    }

    private double gutter() {
        return new Sizes(sizes.digit(), usualSmall(), sizes.least()).gutter(area.width());
    }

    private Rect room(double gutter) {
        return Rect.between(area.x() + gutter, area.y(), area.right() - cardWidth() - 6, area.bottom());
    }

    private boolean isAlone() {
        return frame.lanes().size() == 1;
    }

    /** Room for all digits of a float, for a text or a verdict, or only for a short number. */
    private static double cardEms(Playback playback) {
        LabAggregation<?> aggregation = playback.aggregation();
        boolean brief =
                playback.tape().longestText() <= 4 && (aggregation.is(Trait.SELECTIVE) || aggregation.invertsByMinus());
        return playback.mayRound() ? 19 : brief ? 9.5 : 13;
    }
}

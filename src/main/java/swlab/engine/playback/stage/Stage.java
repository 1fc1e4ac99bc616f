package swlab.engine.playback.stage;

import java.util.Comparator;
import java.util.List;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.aggregation.Trait;
import swlab.engine.lane.Columns;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Sizes;
import swlab.engine.lane.ViewOptions;
import swlab.engine.picture.Motion;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Picture;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.Stroke;
import swlab.engine.playback.Frame;
import swlab.engine.playback.LaneFrame;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.playback.Times;
import swlab.engine.scenario.StageContent;
import swlab.engine.text.Messages;

/** The tape with the lanes aligned under it. Keys start with {@code tape:} or with the lane's algorithm id and a colon. */
public final class Stage {
    private static final Messages TEXT = Messages.of(Stage.class);

    private final Frame frame;
    private final ViewOptions options;
    private final Sketch sketch;
    private final Rect area;
    private final Sizes sizes;
    private final boolean alone;
    private final double cardWidth;
    private final Columns columns;

    private Stage(Frame frame, ViewOptions options, Sketch sketch, Rect bounds) {
        this.frame = frame;
        this.options = options;
        this.sketch = sketch;
        this.sizes = Sizes.of(bounds.width(), bounds.height(), frame.lanes().size(), options);
        this.area = bounds.inset(Math.min(24, bounds.width() * 0.02), 5);
        this.alone = frame.lanes().size() == 1;
        this.cardWidth = alone ? 0 : Math.min(area.width() * 0.3, sizes.small() * cardEms(frame.playback()));
        this.columns = layColumns();
    }

    private Columns layColumns() {
        // A projector's small words are larger than usual, but the margins and columns do not grow with them.
        double most = options.large() ? Math.max(12, area.width() / 42.5) : this.sizes.small();
        Sizes sizes = new Sizes(this.sizes.digit(), Math.min(this.sizes.small(), most));
        double gutter = sizes.gutter(area.width());
        Rect room = Rect.between(area.x() + gutter, area.y(), area.right() - cardWidth - 6, area.bottom());
        // A lane that compares has its answer in focus, which matters more than another's boundary.
        List<Integer> focus = frame.lanes().stream()
                .sorted(Comparator.comparing(lane -> !lane.algorithm().compares()))
                .flatMap(lane -> lane.focus().stream())
                .toList();
        double narrowest = sizes.small()
                * Math.max(3.5, 1.3 + 0.72 * Math.min(8, frame.playback().tape().longestText()));
        if (frame.playback().operations().isTimed()) {
            double time = Times.of(frame.playback().operations()).width(Pen.sans(sizes.small(), Role.MUTED));
            narrowest = Math.max(narrowest, Math.min(time + 10, room.width() / 6));
        }
        int needed = frame.playback().tape().largestWindow() + 2;
        // A lane on its own has a margin for names on the right too, unless that alone would cost the window its
        // middle.
        if (alone && (needed * narrowest <= room.width() - gutter || needed * narrowest > room.width())) {
            room = Rect.between(room.x(), room.y(), area.right() - gutter, room.bottom());
        }
        // Beside the code a projector shows fewer columns rather than smaller digits.
        double legible = sizes.digit() * 1.6;
        if (options.large() && needed * legible <= room.width()) {
            narrowest = Math.max(narrowest, legible);
        }
        return Columns.of(
                frame.playback().tape(),
                frame.first(),
                frame.end(),
                focus,
                room,
                narrowest,
                Math.max(narrowest, sizes.digit() * (alone ? 4.6 : 7)));
    }

    /** Room for all digits of a float, for a text or a verdict, or only for a short number. */
    private static double cardEms(Playback playback) {
        LabAggregation<?> aggregation = playback.aggregation();
        boolean brief =
                playback.tape().longestText() <= 4 && (aggregation.is(Trait.SELECTIVE) || aggregation.invertsByMinus());
        return playback.mayRound() ? 19 : brief ? 9.5 : 13;
    }

    public static Picture draw(Frame frame, ViewOptions options, double width, double height) {
        Sketch sketch = new Sketch(width, height);
        draw(frame, options, sketch, sketch.area());
        return sketch.finish();
    }

    /** Draws the lanes, or the chart that takes their place. */
    public static void draw(Frame frame, ViewOptions options, Sketch sketch, Rect bounds) {
        boolean words = frame.playback().tape().hasWords();
        Sketch page = words ? sketch.ofWords() : sketch;
        StageContent content = options.stageOf(frame.playback().scenario());
        if (content != StageContent.LANES) {
            Position rest = Position.after(frame.position().operation());
            Frame whole =
                    rest.equals(frame.position()) ? frame : frame.playback().frame(rest);
            FoldedLanes lanes = new FoldedLanes(whole, options, bounds);
            new ChartStage(lanes.open(), options, page, lanes.above()).draw(content, whole.speaker(options.lane()));
            lanes.draw(page);
            return;
        }
        Position position = frame.position();
        if (!position.equals(Position.START)) {
            sketch.step(number(position), number(frame.playback().previous(position)));
        } else {
            sketch.step(0, Long.MIN_VALUE);
        }
        FoldedLanes lanes = new FoldedLanes(frame, options, bounds);
        new Stage(lanes.open(), options, page, lanes.above()).draw();
        lanes.draw(page);
    }

    private static long number(Position position) {
        return (long) position.done() << Integer.SIZE | position.step();
    }

    private void draw() {
        double tapeBottom = new TapeView(frame, columns, sizes, sketch.part("tape", area)).draw(alone) + 3;
        ResultView results = new ResultView(frame, options, sizes);
        double bottom = area.bottom();
        if (alone && drawWhole(frame.lanes().get(0), tapeBottom, results)) {
            return;
        }
        if (alone) {
            double height = Math.min(sizes.cell() * 1.15, area.height() * 0.12);
            double verdict = frame.playback().mayRound() ? sizes.line() : 0;
            Rect row = new Rect(area.x(), bottom - height - verdict - 2, area.width(), height + verdict);
            results.drawBar(sketch.part("result", row), columns, height);
            bottom = row.y() - 4;
        } else if (frame.playback().mayRound()
                && area.height() > (5 + 4.5 * frame.lanes().size()) * sizes.line()) {
            Rect row = Rect.between(area.x(), bottom - sizes.line() * 1.9, area.right(), bottom);
            rule(sketch.part("exact", row));
            results.drawExact(sketch.part("exact", row.inset(0, 2)), columns, cardWidth);
            bottom = row.y();
        }
        double shares =
                frame.lanes().stream().mapToDouble(lane -> lane.lane().height()).sum();
        double flexible = bottom - tapeBottom - frame.lanes().size() * headerHeight();
        double y = tapeBottom;
        for (LaneFrame<?> lane : frame.lanes()) {
            Rect band = new Rect(
                    area.x(),
                    y,
                    area.width(),
                    headerHeight() + flexible * lane.lane().height() / shares);
            drawLane(lane, band, results);
            y = band.bottom();
        }
    }

    /** A lane whose picture has a place for the result starts right under the stream, and its heading goes below it. */
    private boolean drawWhole(LaneFrame<?> lane, double top, ResultView results) {
        String id = lane.algorithm().id();
        boolean headed = options.cost()
                || lane.algorithm().isFaulty()
                || !frame.playback().aggregation().legend().isEmpty();
        Rect body = Rect.between(area.x(), top, area.right(), area.bottom() - (headed ? headerHeight() + 3 : 0));
        Sketch part = sketch.part(id, body);
        if (!lane.placesResult(part, columns, sizes, options)) {
            return false;
        }
        lane.draw(part, columns, sizes, options, true);
        part.boundsOfOwn(LaneView.RESULT_PLACE).ifPresent(place -> results.drawBox(sketch.part("result", area), place));
        showLast("result", lane);
        if (headed) {
            drawHeading(lane, Rect.between(area.x(), body.bottom() + 3, area.right(), area.bottom()));
        }
        return true;
    }

    /** A result appears only once the moves that lead to it have been seen. */
    private void showLast(String key, LaneFrame<?> lane) {
        double beats = sketch.motion().end();
        if (lane.done() && beats > 1) {
            sketch.cue(key, Motion.Cue.at(beats));
        }
    }

    private void drawLane(LaneFrame<?> lane, Rect band, ResultView results) {
        String id = lane.algorithm().id();
        drawHeading(lane, band);
        Rect body = Rect.between(band.x(), band.y() + headerHeight(), band.right() - cardWidth, band.bottom() - 3);
        Sketch part = sketch.part(id, body);
        lane.draw(lane.waiting() ? part.still() : part, columns, sizes, options, alone);
        if (!alone) {
            results.drawCard(
                    sketch.part(id + ":result", Rect.between(body.right() + 6, body.y(), band.right(), body.bottom())),
                    lane);
            showLast(id + ":result", lane);
        }
    }

    private void drawHeading(LaneFrame<?> lane, Rect band) {
        Sketch head = sketch.part(lane.algorithm().id() + ":head", band);
        rule(head);
        Pen title = Pen.bold(sizes.small() * 1.15, Role.PLAIN);
        Rect line = new Rect(band.x(), band.y() + 3, band.width(), headerHeight() - 3);
        head.label("title", line, title, lane.run().title());
        head.spot("title", line, lane.algorithm().about());
        Rect rest =
                Rect.between(line.x() + title.width(lane.run().title()) + 16, line.y(), line.right(), line.bottom());
        Pen small = Pen.sans(sizes.small(), Role.MUTED);

        String legend = frame.playback().aggregation().legend();
        if (!legend.isEmpty() && lane.algorithm().equals(frame.lanes().get(0).algorithm())) {
            String text = TEXT.get("legend", legend);
            if (small.width(text) < rest.width() * 0.65 && head.note("legend", rest.x(), rest.centerY(), text, small)) {
                rest = Rect.between(rest.x() + small.width(text) + 16, rest.y(), rest.right(), rest.bottom());
            }
        }
        if (options.cost()) {
            head.label("cost", rest, small.right(), costTexts(lane));
        }
    }

    private static String[] costTexts(LaneFrame<?> lane) {
        String work = lane.algorithm().work(lane.workSoFar());
        if (lane.worstSoFar() == 0) {
            return new String[] {TEXT.get("cost.none", work), work};
        }
        String worst = Messages.count(lane.worstSoFar());
        String evals = Messages.count(lane.evalsSoFar());
        return lane.evalsSoFar() == 0
                ? new String[] {TEXT.get("cost", work, worst), work}
                : new String[] {TEXT.get("cost.evals", work, worst, evals), TEXT.get("cost.brief", work, evals)};
    }

    private double headerHeight() {
        return sizes.line() * (alone ? 1.4 : 1.2);
    }

    private static void rule(Sketch part) {
        Rect band = part.area();
        part.line("rule", band.x(), band.y(), band.right(), band.y(), Role.RULE, Stroke.SOLID);
    }
}

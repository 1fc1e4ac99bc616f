package swlab.engine.playback.stage;

import swlab.engine.lane.Columns;
import swlab.engine.lane.CombineMoves;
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
import swlab.engine.playback.Position;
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
        this.sizes = Sizes.of(bounds.width(), bounds.height(), frame.lanes().size(), options);
        this.sketch = sketch;
        this.area = inside(bounds);
        this.alone = frame.lanes().size() == 1;
        StageColumns across = new StageColumns(frame, options, sizes, area);
        this.cardWidth = across.cardWidth();
        this.columns = across.columns();
    }

    /** The part of a stage that is inside its margins. */
    static Rect inside(Rect bounds) {
        return bounds.inset(Math.min(24, bounds.width() * 0.02), 5);
    }

    public static Picture draw(Frame frame, ViewOptions options, double width, double height) {
        Sketch sketch = new Sketch(width, height);
        draw(frame, options, sketch, sketch.area());
        return sketch.finish();
    }

    /** Draws the lanes, or the chart that takes their place. */
    public static void draw(Frame frame, ViewOptions options, Sketch sketch, Rect bounds) {
        boolean words = frame.playback().tape().hasWords();
        Sketch page = (words ? sketch.ofWords() : sketch)
                .readableFrom(
                        Sizes.of(bounds.width(), bounds.height(), 1, options).least());
        StageContent content = options.stageOf(frame.playback().scenario());
        if (content != StageContent.LANES) {
            Position rest = Position.after(frame.position().operation());
            Frame whole =
                    rest.equals(frame.position()) ? frame : frame.playback().frame(rest);
            FoldedLanes lanes = FoldedLanes.of(whole, options, bounds);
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
        FoldedLanes lanes = FoldedLanes.legible(frame, options, bounds);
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
            drawOverResult(frame.lanes().get(0), tapeBottom, results);
            return;
        }
        if (frame.playback().mayRound()
                && area.height() > (5 + 4.5 * frame.lanes().size()) * sizes.line()) {
            Rect row = Rect.between(area.x(), bottom - sizes.line() * 1.9, area.right(), bottom);
            rule(sketch.part("exact", row));
            results.drawExact(sketch.part("exact", row.inset(0, 2)), cardWidth);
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
            drawBesideCard(lane, band, results);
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
        lane.draw(part, columns, sizes, options, true, body);
        part.boundsOfOwn(LaneView.RESULT_PLACE).ifPresent(place -> results.drawBox(sketch.part("result", area), place));
        showLast("result", lane);
        if (headed) {
            drawHeading(lane, Rect.between(area.x(), body.bottom() + 3, area.right(), area.bottom()));
        }
        return true;
    }

    /** A result appears only once the moves that lead to it have been seen. Its question mark goes before they begin. */
    private void showLast(String key, LaneFrame<?> lane) {
        double beats = sketch.motion().end();
        if (beats > 1) {
            Motion.Cue early = new Motion.Cue(0, CombineMoves.START);
            sketch.cue(key, lane.done() ? Motion.Cue.at(beats) : early);
            sketch.cue(key + ":" + ResultView.PENDING, early);
        }
    }

    /** Any other lane on its own has its result in a bar below it. */
    private void drawOverResult(LaneFrame<?> lane, double top, ResultView results) {
        double height = Math.min(sizes.cell() * 1.15, area.height() * 0.12);
        double verdict = frame.playback().mayRound() ? sizes.line() : 0;
        Rect row = new Rect(area.x(), area.bottom() - height - verdict - 2, area.width(), height + verdict);
        Rect place = Rect.between(row.x() + results.margin(), row.y(), row.right(), row.y() + height);
        if (drawLane(lane, Rect.between(area.x(), top, area.right(), row.y() - 4), place)) {
            results.nameCombine(sketch.part("result", row), place);
        } else {
            results.drawBar(sketch.part("result", row), columns, place);
        }
        showLast("result", lane);
    }

    private void drawBesideCard(LaneFrame<?> lane, Rect band, ResultView results) {
        String key = lane.algorithm().id() + ":result";
        Rect place =
                Rect.between(band.right() - cardWidth + 6, band.y() + headerHeight(), band.right(), band.bottom() - 3);
        if (!drawLane(lane, band, place)) {
            results.drawCard(sketch.part(key, place), lane);
        }
        showLast(key, lane);
    }

    /** Returns whether the lane has borrowed the place of its result for a combine. */
    private boolean drawLane(LaneFrame<?> lane, Rect band, Rect resultPlace) {
        drawHeading(lane, band);
        Rect body = Rect.between(band.x(), band.y() + headerHeight(), band.right() - cardWidth, band.bottom() - 3);
        Sketch part = sketch.part(lane.algorithm().id(), body);
        lane.draw(lane.waiting() ? part.still() : part, columns, sizes, options, alone, resultPlace);
        return part.boundsOfOwn(CombineMoves.BOX).isPresent();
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

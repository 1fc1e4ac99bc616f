package swlab.engine.playback.floats;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.Columns;
import swlab.engine.lane.Sizes;
import swlab.engine.picture.Fit;
import swlab.engine.picture.Motion;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.Stroke;
import swlab.engine.playback.Frame;
import swlab.engine.playback.LaneFrame;
import swlab.engine.scenario.Operations;
import swlab.engine.text.Messages;
import swlab.engine.value.NumberType;
import swlab.window.Running;

/**
 * The drift under the stream: the lanes' results as lines, below them how much is missing from the running total, and
 * then the addition that it has just made. A long run shows only how far the results are from the true ones.
 */
public final class DriftPicture {
    /** When the results change, in beats. */
    private static final Motion.Cue RESULTS = new Motion.Cue(AdditionStrip.STORED, AdditionStrip.STORED + 0.6);

    private static final double LEAST_IN_PLOT = 17;
    private static final Messages TEXT = Messages.of(DriftPicture.class);

    private final Frame frame;
    private final Sketch sketch;
    private final Columns columns;
    private final Sizes sizes;
    private final List<ErrorCurve> curves;
    private final Operations operations;
    private final boolean concealed;

    /** The frame is one at rest, and its playback has a reference. */
    public DriftPicture(Frame frame, Sketch sketch, Columns columns, Sizes sizes, boolean concealed) {
        this.frame = frame;
        this.sketch = sketch;
        this.columns = columns;
        this.sizes = sizes;
        this.concealed = concealed;
        this.operations = frame.playback().operations();
        Errors errors = frame.playback().errors();
        this.curves = frame.lanes().stream()
                .flatMap(lane -> errors.curve(lane.algorithm()).stream())
                .toList();
    }

    /** Whether it keeps one total for the whole stream, and so can drift. */
    public static boolean keepsTotal(Algorithm algorithm) {
        return algorithm.isCompensated() || algorithm.source().equals(Running.class);
    }

    /**
     * The plot stays left of an edge, and the rest takes the whole width. Returns where the plot ends.
     *
     * @param stream the row of the stream's cells
     * @param wholeWindows whether every window has room on the stream without a gap
     */
    public double draw(Rect area, double edge, Rect stream, boolean wholeWindows) {
        int done = frame.position().operation();
        Rect room = Rect.between(area.x() + sizes.gutter(area.width()), area.y(), edge, area.bottom());
        Slots slots = Slots.of(operations, columns, wholeWindows, room).orElse(null);
        if (curves.isEmpty()) {
            return area.bottom();
        }
        if (slots == null) {
            new CreepChart(
                            sketch.part("creep", Rect.between(area.x(), area.y() + 4, edge, area.bottom())),
                            curves,
                            operations,
                            sizes)
                    .draw(concealed ? done - 1 : done);
            return area.bottom();
        }
        double bottom = frame.lanes().stream()
                .filter(lane -> keepsTotal(lane.algorithm()))
                .findFirst()
                .map(lane -> drawTotal(lane, area, stream, slots))
                .orElse(area.bottom());
        Sketch plot = sketch.part("plot", Rect.between(area.x(), area.y(), edge, bottom));
        // Enlarged words must leave a low plot some room for its lines.
        Sizes inPlot = new Sizes(
                sizes.digit(),
                Math.min(
                        sizes.small(),
                        Math.max(
                                Math.max(LEAST_IN_PLOT, sizes.least()),
                                plot.area().height() / 7.5)),
                sizes.least());
        new ResultPlot(
                        plot,
                        ResultGrid.of(curves, operations, slots, plot.area(), inPlot, concealed ? done - 1 : done),
                        inPlot)
                .draw(TEXT.get("drift.y", frame.playback().aggregation().noun()));
        if (bottom < area.bottom()) {
            sketch.cue("plot", RESULTS);
            sketch.cue("cards", RESULTS);
        }
        return bottom;
    }

    /** At the foot of the area, as far as it has room. Returns where it begins. */
    private double drawTotal(LaneFrame<?> lane, Rect area, Rect stream, Slots slots) {
        ErrorCurve curve = frame.playback().errors().curve(lane.algorithm()).orElseThrow();
        String aggregation = frame.playback().aggregation().name();
        if (frame.playback().scenario().numbers() == NumberType.INTEGER) {
            return area.bottom();
        }
        LossRow losses = new LossRow(curve, operations);
        double cell = Math.min(sizes.digit() * 1.45, area.height() * 0.14);
        double lossHeight = !aggregation.equals("sum") || losses.isEmpty() ? 0 : cell * 0.9;
        // Where the words are large for the stage, the names of the cells give way to the digits and the plot.
        int longest = frame.playback().tape().longestText();
        boolean named = area.height() >= 13 * sizes.line()
                && area.width() >= 40 * sizes.small()
                && AdditionStrip.fits(area.width() - 7 * sizes.small(), sizes, curve.longestResult(), longest);
        double stripHeight = cell + (named ? 2 : 1) * sizes.line();
        boolean hasStrip = !lane.algorithm().isCompensated()
                && (aggregation.equals("sum") || aggregation.equals("mean"))
                && AdditionStrip.fits(area.width(), sizes, curve.longestResult(), longest)
                && stripHeight + lossHeight < area.height() * 0.62;
        if (!hasStrip && lossHeight == 0) {
            return area.bottom();
        }
        double rule = area.bottom() - (hasStrip ? stripHeight + 7 : 0);
        int done = frame.position().operation();
        Rect tail = null;
        if (hasStrip) {
            sketch.line("rule", area.x(), rule, area.right(), rule, Role.RULE, Stroke.SOLID);
            tail = drawStrip(lane, curve, new Rect(area.x(), rule + 6, area.width(), stripHeight), stream, named);
        }
        Rect row = new Rect(area.x(), rule - lossHeight - 6, area.width(), lossHeight);
        if (lossHeight > 0) {
            losses.draw(sketch.part("lost", row), slots, sizes, concealed ? done - 1 : done, tail);
        }
        return row.y();
    }

    private @Nullable Rect drawStrip(LaneFrame<?> lane, ErrorCurve curve, Rect band, Rect stream, boolean named) {
        double indent = drawTitle(lane.run().title(), band, named);
        int done = frame.position().operation();
        List<Addition> additions = Additions.of(lane, 1);
        if (additions.isEmpty()) {
            Rect place = Rect.between(
                    band.x() + indent,
                    band.y() + (named ? sizes.line() : 0),
                    band.right(),
                    band.bottom() - sizes.line());
            Pen pen = Pen.sans(sizes.small(), Role.MUTED);
            sketch.label(
                    "total/how",
                    place,
                    pen,
                    pen.firstThatFits(place.width(), List.of(TEXT.get("strip.how"), TEXT.get("strip.how.short"))));
            return null;
        }
        int arrival = operations.element(done).arrival();
        // Each operation has keys of its own, so that an old equation fades and never mixes with the new one.
        Sketch part =
                sketch.part("step" + done, Rect.between(band.x() + indent, band.y(), band.right(), band.bottom()));
        return new AdditionStrip(
                        part,
                        sizes,
                        named,
                        curve.longestResult(),
                        frame.playback().tape().longestText())
                .draw(
                        additions.get(0),
                        columns.cell(arrival, stream.y(), stream.height()),
                        role(curve, done - 1),
                        role(curve, done),
                        concealed);
    }

    /** Names the algorithm left of its addition, or else under it. Returns the width that this takes. */
    private double drawTitle(String title, Rect band, boolean beside) {
        Pen pen = Pen.bold(sizes.small() * (beside ? 1.1 : 1), Role.PLAIN);
        if (!beside) {
            sketch.note("total/name", band.x(), band.bottom() - sizes.line() * 0.5, title, pen);
            return 0;
        }
        double indent = Math.max(
                sizes.gutter(band.width()),
                Stream.of(title.split(" ")).mapToDouble(pen::width).max().orElse(0) + 14);
        List<String> lines = Fit.wrap(title, pen, indent - 8);
        for (int i = 0; i < lines.size(); i++) {
            double y = band.centerY() + (i - (lines.size() - 1) / 2.0) * sizes.line();
            sketch.note("total/name" + i, band.x(), y, lines.get(i), pen);
        }
        return indent;
    }

    private Role role(ErrorCurve curve, int operation) {
        return curve.isWrong(operation) && !concealed ? Role.WRONG : Role.NEWER;
    }
}

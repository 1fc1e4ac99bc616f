package swlab.engine.playback.stage;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.Columns;
import swlab.engine.lane.Sizes;
import swlab.engine.lane.Tape;
import swlab.engine.lane.ViewOptions;
import swlab.engine.picture.Face;
import swlab.engine.picture.Fit;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.playback.Frame;
import swlab.engine.playback.LaneFrame;
import swlab.engine.playback.Playback;
import swlab.engine.playback.cost.Coins;
import swlab.engine.playback.cost.CostChart;
import swlab.engine.playback.floats.Addition;
import swlab.engine.playback.floats.Additions;
import swlab.engine.playback.floats.BitPicture;
import swlab.engine.playback.floats.DriftPicture;
import swlab.engine.playback.floats.ErrorChart;
import swlab.engine.playback.floats.ErrorCurve;
import swlab.engine.playback.floats.Unit;
import swlab.engine.scenario.StageContent;
import swlab.engine.text.Messages;

/**
 * The stream with one chart of the run under it, and a card for each lane at the right. A chart shows whole operations,
 * and none that is still to come, because the room may be asked about it.
 */
final class ChartStage {
    private static final Messages TEXT = Messages.of(ChartStage.class);

    private static final double GAP = 8;
    private static final int SHORT_STREAM = 64;

    private final Frame frame;
    private final ViewOptions options;
    private final Sketch sketch;
    private final Sizes sizes;
    private final Rect area;
    private final Columns columns;
    private final double edge;

    /** Whether the results stand under their values. If not, the stream has the whole width, and the cards go under it. */
    private final boolean aligned;

    /** The frame is one at rest. */
    ChartStage(Frame frame, ViewOptions options, Sketch sketch, Rect bounds) {
        this.frame = frame;
        this.options = options;
        this.sketch = sketch;
        this.sizes = Sizes.of(bounds.width(), bounds.height(), 1, options);
        this.area = bounds.inset(Math.min(24, bounds.width() * 0.02), 5);
        Tape tape = frame.playback().tape();
        this.edge = area.right() - cardWidth() - GAP;
        // A projector gives the margin's room to the digits.
        double gutter = options.large() ? sizes.small() * 1.55 : sizes.gutter(area.width());
        Rect room = Rect.between(area.x() + gutter, area.y(), edge, area.bottom());
        double characters = Math.min(8, options.large() ? longestOnProjector(tape) : tape.longestText());
        double narrowest = options.large()
                ? sizes.small() * Math.max(2.6, 0.4 + 0.77 * characters)
                : Math.min(sizes.small(), 13.5) * Math.max(3.2, 1 + 0.62 * characters);
        // Larger text shows fewer values, so that their digits can grow too.
        narrowest *= options.large() ? 1 : Math.max(1, 1.15 * options.textScale() - 0.15);
        int slots = (int) (room.width() / narrowest);
        this.aligned = options.stageOf(frame.playback().scenario()) == StageContent.DRIFT
                && Math.min(tape.elements().size(), tape.largestWindow() + 2) <= Math.max(Columns.FEWEST, slots)
                && (!options.large() || Math.min(tape.elements().size(), Columns.FEWEST) <= slots);
        Rect across = Rect.between(options.large() ? area.x() : room.x(), area.y(), area.right(), area.bottom());
        this.columns = Columns.of(
                tape,
                frame.first(),
                frame.end(),
                List.of(),
                aligned ? room : across,
                narrowest,
                Math.max(narrowest, sizes.digit() * 6));
    }

    /** A narrow cell writes an infinity as its sign, which leaves a short stream room to stand over its results. */
    private static int longestOnProjector(Tape tape) {
        return tape.elements().size() > SHORT_STREAM
                ? tape.longestText()
                : tape.elements().stream()
                        .mapToInt(element ->
                                element.text().replace("Infinity", "∞").length())
                        .max()
                        .orElse(1);
    }

    /** As wide as the cards' names and figures need, so that the chart has the rest. */
    private double cardWidth() {
        Playback playback = frame.playback();
        boolean ofResults = options.stageOf(playback.scenario()).isAboutErrors() && playback.hasReference();
        double needed =
                Math.max(sizes.small() * (ofResults ? 7.4 : 9.5), Math.min(sizes.small() * 15, area.width() * 0.205));
        if (ofResults) {
            for (LaneFrame<?> lane : frame.lanes()) {
                int characters = playback.errors()
                        .curve(lane.algorithm())
                        .map(ErrorCurve::longestResult)
                        .orElse(0);
                needed = Math.max(needed, Face.BOLD.width(lane.run().title(), sizes.small()));
                needed = Math.max(needed, Face.MONO.width("0".repeat(characters), Math.max(sizes.small(), 17)));
            }
        }
        return Math.min(needed + 17, area.width() * (options.large() ? 0.5 : 0.33));
    }

    void draw(StageContent content, LaneFrame<?> followed) {
        sketch.step(-3 - frame.position().operation(), -2 - frame.position().operation());
        double top = new TapeView(
                                frame,
                                columns,
                                sizes,
                                sketch.part(
                                        "tape",
                                        Rect.between(area.x(), area.y(), aligned ? edge : area.right(), area.bottom())))
                        .draw(false)
                + 4;
        Rect body = Rect.between(area.x(), top, area.right(), area.bottom());
        Rect chart = Rect.between(area.x(), top + 4, edge, area.bottom());
        Playback playback = frame.playback();
        if (playback.operations().count() == 0) {
            return;
        }
        if (content.isAboutErrors() && !playback.hasReference()) {
            say(body, TEXT.get("chart.noReference", playback.aggregation().title()));
            return;
        }
        switch (content) {
            case DRIFT -> {
                Rect stream = new Rect(area.x(), area.y() + sizes.line(), area.width(), sizes.cell() * 0.85);
                drawResults(
                        aligned ? area.y() : top,
                        new DriftPicture(frame, sketch, columns, sizes, options.hideResult())
                                        .draw(body, edge, stream, aligned)
                                - 4);
            }
            case ERROR -> {
                int done = frame.position().operation();
                new ErrorChart(playback.errors(), Unit.RELATIVE, options.hideResult() ? done - 1 : done)
                        .drawOnStage(sketch.part("error", chart), done, textFor(chart, 10));
                drawResults(top, area.bottom());
            }
            case BITS -> drawBits(body, followed);
            case COST -> drawCosts(chart);
            case COINS -> drawCoins(body);
            case LANES -> throw new IllegalArgumentException("The lanes are no chart");
        }
    }

    /** A running total comes last, next to the row that shows its work. */
    private void drawResults(double top, double bottom) {
        List<LaneFrame<?>> lanes = frame.lanes().stream()
                .sorted(Comparator.comparing(lane -> DriftPicture.keepsTotal(lane.algorithm())))
                .toList();
        Pen pen = Pen.sans(sizes.small(), Role.PLAIN);
        int lines = lanes.stream()
                .mapToInt(lane -> Fit.wrap(method(lane.algorithm()), pen, area.right() - edge - GAP - 16)
                        .size())
                .max()
                .orElse(0);
        double plain = sizes.digit() * 1.5 + sizes.line() * 2.5 + 14;
        double room = (bottom - top) / lanes.size();
        // Either all cards say how their algorithm works, or none does.
        boolean explained = plain + lines * pen.size() * 1.2 <= room;
        double height = Math.min(room, plain + (explained ? lines * pen.size() * 1.2 : 0));
        Rect column = Rect.between(edge + GAP, top, area.right(), bottom)
                .resized(area.right() - edge - GAP, height * lanes.size());
        for (int i = 0; i < lanes.size(); i++) {
            drawCard(
                    lanes.get(i),
                    band(column, i, lanes.size()),
                    explained ? method(lanes.get(i).algorithm()) : "",
                    Card.ofResult(frame, lanes.get(i), options.hideResult()));
        }
    }

    private static String method(Algorithm algorithm) {
        return algorithm.isFaulty()
                ? ""
                : TEXT.get(DriftPicture.keepsTotal(algorithm) ? "chart.oneTotal" : "chart.windowOnly");
    }

    private void drawBits(Rect body, LaneFrame<?> lane) {
        Addition addition = Additions.telling(Additions.of(lane, 1_000)).orElse(null);
        if (addition == null || options.hideResult()) {
            say(
                    body,
                    TEXT.get(
                            addition == null ? "chart.noAddition" : "chart.hidden",
                            lane.run().title()));
            return;
        }
        double head = Math.min(sizes.cell(), body.height() * 0.16);
        String explanation = (addition.explanation() + " " + addition.inUlps()).strip();
        double foot = Math.min(heightOf(explanation, body), body.height() * 0.35);
        Sketch part = sketch.part("bits" + frame.position().operation(), body);
        String named = TEXT.get(
                "chart.addition",
                lane.run().title(),
                addition.left().text(),
                addition.sign(),
                addition.right().text(),
                addition.result().text());
        String equation =
                Pen.sans(sizes.small(), Role.PLAIN).firstThatFits(body.width(), List.of(named, addition.text()));
        double size = Math.min(sizes.digit(), body.width() / Face.SANS.width(equation, 1));
        Poster.caption(
                part.part("equation", body),
                new Rect(body.x(), body.y(), body.width() + 1, head),
                equation,
                Math.max(sizes.small(), size));
        BitPicture.draw(
                addition,
                part.part("grid", Rect.between(body.x(), body.y() + head, body.right(), body.bottom() - foot)),
                sizes.small() / 11,
                sizes.least());
        Poster.caption(part, new Rect(body.x(), body.bottom() - foot, body.width(), foot), explanation, sizes.small());
    }

    private void drawCosts(Rect chart) {
        int count = frame.playback().operations().count();
        int done = frame.position().operation();
        List<LaneFrame<?>> lanes = frame.lanes();
        int tallest = lanes.stream()
                .mapToInt(lane -> new CostChart(lane.run(), count).worst(count))
                .max()
                .orElse(1);
        for (int i = 0; i < lanes.size(); i++) {
            LaneFrame<?> lane = lanes.get(i);
            CostChart costs = new CostChart(lane.run(), count);
            Rect band = chartBand(chart, i, lanes.size());
            costs.draw(
                    sketch.part(lane.algorithm().id() + ":cost", band),
                    done,
                    tallest,
                    sizes.small(),
                    i == lanes.size() - 1);
            String mean = costs.meanText(done, frame.end());
            drawCard(
                    lane,
                    new Rect(edge + GAP, band.y(), area.right() - edge - GAP, band.height())
                            .inset(0, Math.max(0, band.height() - sizes.digit() * 6) / 2),
                    "",
                    new Card(
                            TEXT.get("chart.worst"),
                            Messages.count(costs.worst(done)),
                            Role.OLDER,
                            -1,
                            List.of(TEXT.get("chart.mean", mean), TEXT.get("chart.mean.short", mean))));
        }
    }

    private void drawCoins(Rect body) {
        Map<LaneFrame<?>, Coins> savers = new LinkedHashMap<>();
        frame.lanes()
                .forEach(lane -> Coins.of(lane.run(), frame.playback().operations())
                        .ifPresent(coins -> savers.put(lane, coins)));
        if (savers.isEmpty()) {
            say(body, TEXT.get("chart.noCoins"));
        }
        int done = frame.position().operation();
        int index = 0;
        for (Map.Entry<LaneFrame<?>, Coins> saver : savers.entrySet()) {
            Rect band = chartBand(body, index++, savers.size());
            Sketch part = sketch.part(saver.getKey().algorithm().id() + ":coins", band);
            // The sentence is measured with its largest counts, so that the chart holds still.
            double words = heightOf(
                    saver.getValue().argument(frame.playback().operations().count()), band);
            words = band.height() - words >= sizes.small() * 9 ? words : 0;
            Rect chart = Rect.between(band.x(), band.y(), band.right(), band.bottom() - words);
            saver.getValue()
                    .drawOnStage(
                            part.part("chart", chart),
                            done,
                            Coins.balance(saver.getKey()),
                            textFor(chart, 7),
                            index == savers.size());
            if (words > 0) {
                Poster.caption(
                        part,
                        new Rect(band.x(), chart.bottom(), band.width(), words),
                        saver.getValue().argument(done),
                        sizes.small());
            }
        }
    }

    /** The size of a chart's text, which shrinks if the chart is fewer than so many times as high. */
    private double textFor(Rect chart, double times) {
        return Math.max(Fit.SMALLEST, Math.min(sizes.small(), chart.height() / times));
    }

    /** The height of a sentence in small words across a place. */
    private double heightOf(String sentence, Rect place) {
        // Equations are not broken, which may cost some of the width.
        return Fit.wrap(sentence, Pen.sans(sizes.small(), Role.PLAIN), place.width() * 0.92)
                                .size()
                        * sizes.small()
                        * 1.3
                + 2;
    }

    /** The last of several charts is higher, because it names the x axis for all. */
    private Rect chartBand(Rect whole, int index, int count) {
        double title = sizes.small() * 1.3;
        Rect band = band(new Rect(whole.x(), whole.y(), whole.width(), whole.height() - title), index, count);
        return index < count - 1 ? band : new Rect(band.x(), band.y(), band.width(), band.height() + title);
    }

    private void drawCard(LaneFrame<?> lane, Rect place, String method, Card card) {
        card.draw(
                sketch.part("cards:" + lane.algorithm().id(), place),
                sizes,
                method,
                lane.algorithm().about());
    }

    private static Rect band(Rect whole, int index, int count) {
        return new Rect(whole.x(), whole.y() + index * whole.height() / count, whole.width(), whole.height() / count)
                .inset(0, 4);
    }

    private void say(Rect body, String sentence) {
        Poster.caption(
                sketch.part("remark", body), body.inset(sizes.gutter(body.width()), 0), sentence, sizes.small() * 1.3);
    }
}

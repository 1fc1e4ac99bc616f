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
import swlab.engine.playback.floats.Unit;
import swlab.engine.scenario.StageContent;
import swlab.engine.text.Messages;

/** The stream with one chart of the run under it, and a card for each lane at the right. A chart shows whole operations. */
final class ChartStage {
    private static final Messages TEXT = Messages.of(ChartStage.class);

    private final Frame frame;
    private final ViewOptions options;
    private final Sketch sketch;
    private final Sizes sizes;
    private final Rect area;
    private final Columns columns;
    private final double edge;
    private final boolean wholeWindows;

    /** The frame is one at rest. */
    ChartStage(Frame frame, ViewOptions options, Sketch sketch, Rect bounds) {
        this.frame = frame;
        this.options = options;
        this.sketch = sketch;
        this.sizes = Sizes.of(bounds.width(), bounds.height(), 1, options);
        this.area = bounds.inset(Math.min(24, bounds.width() * 0.02), 5);
        Tape tape = frame.playback().tape();
        this.edge = area.right()
                - Math.min(
                        options.large()
                                ? Math.max(area.width() * 0.22, Math.min(area.width() * 0.3, sizes.small() * 8.8))
                                : area.width() * 0.26,
                        sizes.small() * 17)
                - 14;
        // A projector gives the margin's room to the digits.
        double gutter = options.large() ? sizes.small() * 1.9 : sizes.gutter(area.width());
        Rect room = Rect.between(area.x() + gutter, area.y(), edge, area.bottom());
        double characters = Math.min(8, tape.longestText());
        double narrowest = options.large()
                ? sizes.small() * Math.max(2.6, 0.4 + 0.77 * characters)
                : Math.min(sizes.small(), 13.5) * Math.max(3.2, 1 + 0.62 * characters);
        this.columns = Columns.of(
                tape, frame.first(), frame.end(), List.of(), room, narrowest, Math.max(narrowest, sizes.digit() * 6));
        this.wholeWindows = Math.min(tape.elements().size(), tape.largestWindow() + 2)
                <= Math.max(6, (int) (room.width() / narrowest));
    }

    void draw(StageContent content, LaneFrame<?> followed) {
        sketch.step(-3 - frame.position().operation(), -2 - frame.position().operation());
        double top = new TapeView(
                                frame,
                                columns,
                                sizes,
                                sketch.part("tape", Rect.between(area.x(), area.y(), edge, area.bottom())))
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
                drawResults(new DriftPicture(frame, sketch, columns, sizes, options.hideResult())
                                .draw(body, edge, stream, wholeWindows)
                        - 4);
            }
            case ERROR -> {
                new ErrorChart(playback.errors(), Unit.RELATIVE)
                        .draw(sketch.part("error", chart), frame.position().operation(), sizes.small() / 12);
                drawResults(area.bottom());
            }
            case BITS -> drawBits(body, followed);
            case COST -> drawCosts(chart);
            case COINS -> drawCoins(body);
            case LANES -> throw new IllegalArgumentException("The lanes are no chart");
        }
    }

    /** A running total comes last, next to the row that shows its work. */
    private void drawResults(double bottom) {
        List<LaneFrame<?>> lanes = frame.lanes().stream()
                .sorted(Comparator.comparing(lane -> DriftPicture.keepsTotal(lane.algorithm())))
                .toList();
        double height = Math.min((bottom - area.y()) / lanes.size(), sizes.digit() * 6.2);
        Rect column = Rect.between(edge + 14, area.y(), area.right(), bottom)
                .resized(area.right() - edge - 14, height * lanes.size());
        for (int i = 0; i < lanes.size(); i++) {
            Algorithm algorithm = lanes.get(i).algorithm();
            String method = algorithm.isFaulty()
                    ? ""
                    : TEXT.get(DriftPicture.keepsTotal(algorithm) ? "chart.oneTotal" : "chart.windowOnly");
            drawCard(
                    lanes.get(i),
                    band(column, i, lanes.size()),
                    method,
                    Card.ofResult(frame, lanes.get(i), options.hideResult()));
        }
    }

    private void drawBits(Rect body, LaneFrame<?> lane) {
        Addition addition = Additions.telling(Additions.of(lane, 1_000)).orElse(null);
        if (addition == null || options.hideResult()) {
            say(
                    body,
                    TEXT.get(
                            addition == null ? "chart.noAddition" : "chart.hidden",
                            lane.algorithm().title()));
            return;
        }
        double head = Math.min(sizes.cell(), body.height() * 0.16);
        double foot = Math.min(sizes.line() * 3, body.height() * 0.22);
        Sketch part = sketch.part("bits" + frame.position().operation(), body);
        part.label(
                "equation",
                new Rect(body.x(), body.y(), body.width(), head),
                Pen.sans(sizes.digit(), Role.PLAIN).centered(),
                TEXT.get(
                        "chart.addition",
                        lane.algorithm().title(),
                        addition.left().text(),
                        addition.sign(),
                        addition.right().text(),
                        addition.result().text()),
                addition.text());
        BitPicture.draw(
                addition,
                part.part("grid", Rect.between(body.x(), body.y() + head, body.right(), body.bottom() - foot)),
                sizes.small() / 11);
        Poster.caption(
                part,
                new Rect(body.x(), body.bottom() - foot, body.width(), foot),
                (addition.explanation() + " " + addition.inUlps()).strip(),
                sizes.small() * 1.1);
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
            Rect band = band(chart, i, lanes.size());
            costs.draw(
                    sketch.part(lane.algorithm().id() + ":cost", band),
                    done,
                    tallest,
                    sizes.small(),
                    lanes.size() == 1);
            String mean = costs.meanText(done, frame.end());
            drawCard(
                    lane,
                    new Rect(edge + 14, band.y(), area.right() - edge - 14, band.height())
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
            Rect band = band(body, index++, savers.size());
            Sketch part = sketch.part(saver.getKey().algorithm().id() + ":coins", band);
            double words = Math.min(sizes.line() * 2.2, band.height() * 0.25);
            saver.getValue()
                    .draw(
                            part.part("chart", Rect.between(band.x(), band.y(), band.right(), band.bottom() - words)),
                            done,
                            Coins.balance(saver.getKey()),
                            Math.min(sizes.small() / 10, band.height() / 110));
            Poster.caption(
                    part,
                    new Rect(band.x(), band.bottom() - words, band.width(), words),
                    saver.getKey().algorithm().title() + ". " + saver.getValue().argument(done),
                    sizes.small() * 1.1);
        }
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

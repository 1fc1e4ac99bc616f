package swlab.engine.playback.stage;

import swlab.engine.aggregation.Trait;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.Columns;
import swlab.engine.lane.Sizes;
import swlab.engine.lane.ViewOptions;
import swlab.engine.picture.Fit;
import swlab.engine.picture.Look;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.playback.Frame;
import swlab.engine.playback.LaneFrame;
import swlab.engine.text.Messages;

/** Each lane's result with its wrong digits marked, and a verdict on it. */
record ResultView(Frame frame, ViewOptions options, Sizes sizes) {
    /** The key of a bar or a card that has no result yet. */
    static final String PENDING = "pending";

    private static final Messages TEXT = Messages.of(ResultView.class);

    /** The room for a name to the left of the bar. */
    double margin() {
        return sizes.small() * 5;
    }

    /** Names the row of the bar while a combine has taken its place. */
    void nameCombine(Sketch sketch, Rect place) {
        sketch.note(
                "combine",
                sketch.area().x(),
                place.centerY(),
                TEXT.get("combine"),
                Pen.sans(sizes.small(), Role.MUTED));
    }

    /** For a lane on its own: a bar as wide as the window, or wider if its text needs that. */
    void drawBar(Sketch sketch, Columns columns, Rect place) {
        double height = place.height();
        LaneFrame<?> lane = frame.lanes().get(0);
        Rect row = sketch.area();
        Pen pen = Pen.mono(Math.min(sizes.digit() * 1.1, height * 0.7), Role.PLAIN)
                .centered();
        Rect window = columns.span(frame.first(), frame.end(), row.y(), height);
        String text = isShown(lane) ? prefix(lane) + AggregateFormatter.result(lane.result()) : "?";
        double left = place.x();
        double width = Math.min(row.right() - left, Math.max(window.width(), pen.width(text) + 2 * pen.size()));
        Rect bar = new Rect(
                Math.max(left, Math.min(row.right() - width, window.centerX() - width / 2)), row.y(), width, height);
        Ruling verdict = verdict(lane);
        String key = lane.done() ? "bar" : PENDING;
        sketch.box(key, bar, isShown(lane) ? verdict.role() : Role.MUTED, isShown(lane) ? Look.TINT : Look.DASHED);
        number(sketch, key, bar.inset(8, 1), pen, lane, prefix(lane), verdict);
        sketch.note("name", row.x(), bar.centerY(), TEXT.get("result"), Pen.sans(sizes.small(), Role.MUTED));
        Pen small = Pen.sans(sizes.small(), verdict.role());
        for (String words : verdict.texts()) {
            double half = small.width(words) / 2;
            double x = Math.max(row.x() + half, Math.min(row.right() - half, bar.centerX()));
            if (sketch.note("verdict", x, bar.bottom() + sizes.line() * 0.6, words, small.centered())
                    || sketch.note("verdict", bar.right() + 10, bar.centerY(), words, small)
                    || sketch.note("verdict", bar.x() - 10, bar.centerY(), words, small.right())) {
                break;
            }
        }
    }

    /** For a lane on its own that has a place for it: a box with its name underneath. */
    void drawBox(Sketch sketch, Rect box) {
        LaneFrame<?> lane = frame.lanes().get(0);
        Ruling verdict = verdict(lane);
        sketch.box("box", box, isShown(lane) ? verdict.role() : Role.MUTED, isShown(lane) ? Look.TINT : Look.DASHED);
        double line = verdict.texts().isEmpty() ? 0 : Math.min(sizes.line(), box.height() * 0.4);
        Rect place = Rect.between(box.x() + 6, box.y() + 2, box.right() - 6, box.bottom() - line - 2);
        Pen pen = Pen.mono(Math.min(sizes.digit() * 1.25, place.height() * 0.85), Role.PLAIN);
        number(sketch, "box", place, pen.centered(), lane, "", verdict);
        if (line > 0) {
            sketch.label(
                    "box/verdict",
                    new Rect(place.x(), place.bottom(), place.width(), line),
                    Pen.sans(sizes.small(), verdict.role()).centered(),
                    verdict.texts().toArray(String[]::new));
        }
        Pen name = Pen.sans(sizes.small(), Role.MUTED).centered();
        String full = TEXT.get("result.of", frame.playback().aggregation().title());
        sketch.note(
                "name",
                box.centerX(),
                box.bottom() + sizes.line() * 0.72,
                name.width(full) <= box.width() + 8 ? full : TEXT.get("result"),
                name);
    }

    /** For one of several lanes: a column on the right. */
    void drawCard(Sketch sketch, LaneFrame<?> lane) {
        Ruling verdict = verdict(lane);
        Rect room = sketch.area();
        Rect box = room.inset(0, Math.max(0, room.height() - sizes.digit() * 1.25 - 2 * sizes.line() - 10) / 2);
        String key = lane.done() ? "card" : PENDING;
        sketch.box(key, box, isShown(lane) ? verdict.role() : Role.MUTED, Look.WASH);
        Rect card = box.inset(5, 0);
        double line = Math.min(sizes.line(), card.height() * 0.4);
        double height = Math.min(sizes.digit() * 1.25, card.height() - line);
        boolean hasWorking = card.height() >= height + 2 * line;
        double y = card.centerY() - (height + (hasWorking ? 0 : line)) / 2;
        if (hasWorking && isShown(lane)) {
            sketch.label(
                    "working",
                    new Rect(card.x(), y - line, card.width(), line),
                    Pen.mono(sizes.small(), Role.MUTED).right(),
                    lane.working().strip(),
                    "");
        }
        number(
                sketch,
                key,
                new Rect(card.x(), y, card.width(), height),
                Pen.mono(sizes.digit(), Role.PLAIN).right(),
                lane,
                "",
                verdict);
        if (!verdict.texts().isEmpty()) {
            sketch.label(
                    "verdict",
                    new Rect(card.x(), y + height, card.width(), line),
                    Pen.sans(sizes.small(), verdict.role()).right(),
                    verdict.texts().toArray(String[]::new));
        }
    }

    /** The row of the true result, under the lanes. */
    void drawExact(Sketch sketch, double cardWidth) {
        Rect row = sketch.area();
        boolean shown = !options.hideResult() && frame.lanes().stream().anyMatch(LaneFrame::done);
        String exact = shown ? frame.accuracy(frame.lanes().get(0)).trueText() : "?";
        Rect place = Rect.between(row.right() - cardWidth + 11, row.y() + 2, row.right() - 5, row.bottom());
        sketch.label(
                "value",
                place,
                Pen.mono(Math.min(sizes.digit(), place.height() * 0.8), Role.PLAIN)
                        .right(),
                exact);
        sketch.spot("value", place, exact);
        Pen bold = Pen.bold(sizes.small() * 1.15, Role.PLAIN);
        sketch.note("name", row.x(), place.centerY(), TEXT.get("exact"), bold);
        String how = TEXT.get(frame.playback().aggregation().is(Trait.APPROXIMATE) ? "exact.counted" : "exact.how");
        sketch.note(
                "how",
                row.x() + bold.width(TEXT.get("exact")) + 16,
                place.centerY(),
                how,
                Pen.sans(sizes.small(), Role.MUTED));
    }

    private void number(
            Sketch sketch, String box, Rect place, Pen pen, LaneFrame<?> lane, String prefix, Ruling verdict) {
        String result = isShown(lane) ? AggregateFormatter.result(lane.result()) : "?";
        String full = isShown(lane) ? prefix + result : result;
        Fit fit = sketch.fit(place, pen, full, result);
        if (!fit.text().endsWith(result) && pen.sized(sketch.least()).width(result) <= place.width()) {
            // The last digits are the point here, so small type beats rounding.
            fit = new Fit(
                    result, Math.min(fit.size(), place.width() / pen.sized(1).width(result)));
        } else if (fit.text().startsWith("≈") && verdict.role() == Role.WRONG) {
            // Rounded, a wrong result could agree with the right one, so it loses its middle instead.
            fit = sketch.ofWords().fit(place, pen, result);
        }
        boolean whole = fit.text().endsWith(result);
        int wrongFrom =
                whole && verdict.wrongFrom() >= 0 ? fit.text().length() - result.length() + verdict.wrongFrom() : -1;
        Role role = !isShown(lane) ? Role.MUTED : wrongFrom >= 0 ? Role.PLAIN : verdict.role();
        sketch.marked(
                box + "/label",
                pen.align().anchor(place),
                place.centerY(),
                fit.text(),
                new Pen(pen.face(), fit.size(), role, pen.align()),
                wrongFrom);
        sketch.spot(
                "value",
                place,
                verdict.texts().isEmpty() ? full : full + "\n" + verdict.texts().get(0));
    }

    private String prefix(LaneFrame<?> lane) {
        String working = lane.working();
        return !working.isEmpty() || lane.result() == null
                ? working
                : frame.playback().aggregation().id() + " = ";
    }

    private boolean isShown(LaneFrame<?> lane) {
        return lane.done() && !lane.isBroken() && !options.hideResult();
    }

    private Ruling verdict(LaneFrame<?> lane) {
        return isShown(lane) ? Ruling.on(frame, lane) : Ruling.NONE;
    }
}

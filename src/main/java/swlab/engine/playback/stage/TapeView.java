package swlab.engine.playback.stage;

import swlab.engine.input.WindowSize;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.Columns;
import swlab.engine.lane.Sizes;
import swlab.engine.picture.Look;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.playback.Frame;
import swlab.engine.playback.LaneFrame;
import swlab.engine.playback.Times;
import swlab.engine.scenario.Operation;
import swlab.engine.scenario.Operations;
import swlab.engine.text.Messages;

/** The stream: the past in grey, the window framed, the future dashed. */
record TapeView(Frame frame, Columns columns, Sizes sizes, Sketch sketch) {
    private static final Messages TEXT = Messages.of(TapeView.class);

    /** Returns where it ends. */
    double draw(boolean alone) {
        Rect area = sketch.area();
        Operations operations = frame.playback().operations();
        double height = Math.min(sizes.cell() * (alone ? 1 : 0.85), area.height() * 0.11);
        Rect row = new Rect(area.x(), area.y() + sizes.line() + 4, area.width(), height);
        boolean indexed = frame.lanes().stream().anyMatch(lane -> lane.lane().usesIndices());
        double bottom = row.bottom() + 7 + (indexed ? sizes.small() + 2 : 0);
        double indexY = row.bottom() + 8 + sizes.small() / 2;
        Times times = operations.isTimed() ? Times.of(operations) : null;
        for (int arrival : columns.shown()) {
            boolean inside = arrival >= first() && arrival < frame.end();
            boolean leaving = arrival == frame.first() - 1 && (inside || isPopping());
            Look look = inside ? Look.OUTLINE : arrival < first() ? Look.TINT : Look.DASHED;
            Rect cell = columns.cell(arrival, row.y(), height);
            sketch.cell(
                    "" + arrival,
                    cell,
                    leaving ? Role.WRONG : inside ? Role.PLAIN : Role.MUTED,
                    look,
                    Math.min(Math.min(sizes.digit(), columns.digitSize()), height * 0.72),
                    operations.elements().get(arrival).text());
            if (indexed) {
                sketch.label(
                        "index" + arrival,
                        columns.cell(arrival, indexY - sizes.small() / 2, sizes.small()),
                        Pen.mono(sizes.small(), leaving ? Role.WRONG : Role.MUTED)
                                .centered(),
                        Integer.toString(arrival));
            }
            if (times != null) {
                Rect below = columns.cell(arrival, bottom + 1, sizes.small());
                sketch.label(
                        "time" + arrival,
                        below,
                        small(inside ? Role.PLAIN : Role.MUTED).centered(),
                        times.text(arrival));
                sketch.spot("time" + arrival, below, times.text(arrival));
            }
        }
        for (Columns.Gap gap : columns.gaps()) {
            int hidden = gap.to() - gap.from();
            sketch.label(
                    "gap" + columns.gaps().indexOf(gap),
                    Rect.between(gap.left(), row.y(), gap.right(), row.bottom()),
                    small(Role.PLAIN).centered(),
                    AggregateFormatter.more(hidden),
                    "… " + Messages.count(hidden));
        }
        drawWindow(row);
        sketch.note("name", area.x(), row.centerY(), TEXT.get("stream"), small(Role.MUTED));
        if (indexed) {
            sketch.note("index/name", area.x(), indexY, TEXT.get("index"), small(Role.MUTED));
        }
        if (times != null) {
            sketch.note("time/name", area.x(), bottom + 1 + sizes.small() / 2, TEXT.get("time"), small(Role.MUTED));
        }
        if (columns.shown().isEmpty()) {
            sketch.note("hint", columns.edge(0) + 14, row.centerY(), TEXT.get("nothingYet"), small(Role.MUTED));
        }
        return bottom + (operations.isTimed() ? sizes.line() : 0);
    }

    private void drawWindow(Rect row) {
        Rect window = Rect.between(columns.edge(first()), row.y() - 5, columns.edge(frame.end()), row.bottom() + 5);
        // A frame of no width would not be drawn at all.
        sketch.box("window", window.width() < 1 ? window.inset(-0.5, 0) : window, Role.PLAIN, Look.FRAME);
        double y = sketch.area().y() + sizes.line() / 2 - 1;
        Operation operation = frame.operation();
        if (operation != null) {
            // The operation is named over the value it moves, on the side that leaves room for the window's label.
            String verb = operation.isPush() ? "push ↓" : "← pop";
            double x = operation.isPush() ? window.right() - 6 : window.x() - 8;
            sketch.note(
                    operation.isPush() ? "push" : "pop",
                    x,
                    y,
                    verb,
                    Pen.bold(sizes.small(), operation.isPush() ? Role.NEWER : Role.WRONG)
                            .right());
        }
        int size = frame.end() - first();
        String label = size == 0
                ? TEXT.get("window.empty")
                : frame.playback().scenario().window() instanceof WindowSize.Time time
                        ? TEXT.get("window.time", time.text())
                        : size > 6 ? TEXT.get("window.count", Messages.count(size)) : TEXT.get("window");
        Pen pen = Pen.bold(sizes.small(), Role.PLAIN);
        // After the frame it stands over values yet to come, and so points back.
        // Each place has its own key, so that the labels fade there and do not glide through each other.
        if (!sketch.note("window/above", window.x() + 4, y, label, pen)
                && !sketch.note("window/after", window.right() + 10, y, "← " + label, pen)) {
            sketch.note("window/before", window.x() - 20 - pen.width("← pop"), y, label, pen.right());
        }
    }

    /** A value leaves the window when it leaves the lanes, and not as soon as its pop begins. */
    private int first() {
        return frame.first() - (frame.lanes().stream().anyMatch(LaneFrame::holdsLeaving) ? 1 : 0);
    }

    private boolean isPopping() {
        return frame.operation() != null
                && !frame.operation().isPush()
                && frame.position().step() > 0;
    }

    private Pen small(Role role) {
        return Pen.sans(sizes.small(), role);
    }
}

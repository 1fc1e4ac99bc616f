package swlab.feature.bench.chart;

import java.util.List;
import swlab.engine.picture.Fit;
import swlab.engine.picture.Look;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.text.Messages;

/** Stands in for a chart that has no data yet: the preset's question, and what the chart will show. */
record Invitation(Figure figure) implements Panel {
    @Override
    public String heading() {
        return figure.heading();
    }

    @Override
    public String caption() {
        return Messages.of(Invitation.class).get(figure.view().id() + ".about", "…");
    }

    @Override
    public void draw(Sketch sketch, Rect area, double size) {
        sketch.box("empty", area, Role.MUTED, Look.WASH);
        Pen pen = Pen.sans(Math.max(Fit.SMALLEST, Math.min(size * 1.4, area.height() / 9)), Role.PLAIN)
                .centered();
        double width = Math.min(area.width() - 2 * size, 34 * pen.size());
        List<String> lines = Fit.wrap(figure.results().plan().preset().about(), pen, width);
        double pitch = pen.size() * 1.4;
        double top = area.centerY() - (lines.size() + 0.5) * pitch / 2;
        Sketch inside = sketch.part("empty", area);
        for (int i = 0; i < lines.size(); i++) {
            inside.note("question" + i, area.centerX(), top + i * pitch, lines.get(i), pen);
        }
        String invitation = Messages.of(Invitation.class).get(figure.view().needsTimes() ? "invite" : "notYet");
        inside.note(
                "invite",
                area.centerX(),
                top + (lines.size() + 0.5) * pitch,
                invitation,
                Pen.bold(size, Role.OLDER).centered());
    }
}

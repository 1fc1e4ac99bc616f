package swlab.engine.lane.compensated;

import java.util.List;
import java.util.function.DoubleFunction;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Residue;
import swlab.engine.picture.Look;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Stroke;
import swlab.engine.text.Messages;

/** The sum on top, under it the terms that catch what it rounds away, and the queue at the bottom. */
final class CompensatedPicture {
    private static final Messages TEXT = Messages.of(CompensatedPicture.class);

    private final LaneView<?> view;
    private final double between;
    private final Rect sum;
    private final Rect termRow;
    private final Rect valueRow;
    private Rect queue;

    /** The sum stands for the arrivals in a range. */
    CompensatedPicture(LaneView<?> view, int from, int to) {
        this.view = view;
        Rect area = view.area();
        double spare = area.height() - 3.3 * view.sizes().cell();
        between = spare >= view.sizes().line() * 1.2
                ? Math.min(spare, view.sizes().line() * 2.4)
                : 0;
        double pitch = Math.min((area.height() - between) / 3, view.sizes().cell() * 1.45);
        double top = area.centerY() - (3 * pitch + between) / 2;
        sum = Residue.totalBar(view, from, to, row(top, pitch));
        termRow = row(top + pitch + between, pitch);
        valueRow = row(top + 2 * pitch + between, pitch);
        queue = valueRow;
    }

    void residue(boolean finite) {
        Residue.draw(view, sum, finite);
    }

    void values(int first, int end, boolean arriving) {
        view.values(
                "value",
                first,
                end,
                valueRow.y(),
                valueRow.height(),
                Role.PLAIN,
                arrival -> arriving && arrival == end - 1);
        queue = view.columns().span(first, end, valueRow.y(), valueRow.height());
    }

    void sum(String text, boolean touched) {
        view.cell("sum", sum, Role.NEWER, touched ? Look.STRONG : Look.TINT, text);
    }

    /** Draws the terms side by side under the sum. The first is named on its left and the second on its right. */
    void terms(List<CompensatedLane.Term> terms, DoubleFunction<String> text, boolean feedsBack) {
        Pen pen = view.name(Role.MIDDLE);
        double margin = pen.width("push_lost") + 14;
        double least = termRow.x() + (terms.size() > 1 ? margin : pen.width("lost") + 14);
        double most = termRow.right() - (terms.size() > 1 ? margin : 0);
        double width = Math.min(
                most - least, Math.max(sum.width(), terms.size() * view.sizes().small() * 8));
        double left = Math.max(least, Math.min(most - width, sum.centerX() - width / 2));
        double each = (width + 6) / terms.size();
        for (int i = 0; i < terms.size(); i++) {
            CompensatedLane.Term term = terms.get(i);
            Rect cell = new Rect(left + i * each, termRow.y(), each - 6, termRow.height());
            String shown = text.apply(term.value());
            view.cell(
                    term.name(),
                    cell,
                    Role.MIDDLE,
                    term.written() ? Look.STRONG : shown.equals("0") ? Look.OUTLINE : Look.TINT,
                    shown);
            if (i == 0) {
                view.noteLeft(term.name() + "/name", cell, term.name(), pen);
            } else {
                view.noteRight(term.name() + "/name", cell, term.name(), pen);
            }
            if (between > 0) {
                arrows(term.name(), cell, feedsBack);
            }
        }
        if (between > 0) {
            Rect gap = Rect.between(left, sum.bottom(), left + width, termRow.y());
            String remark = TEXT.get(feedsBack ? "flow.both" : "flow.down");
            if (!view.noteRight("flow", gap, remark, view.remark())) {
                view.noteLeft("flow", gap, remark, view.remark());
            }
        }
    }

    void names() {
        view.rowName("sum/name", sum, "sum", Role.NEWER);
        view.rowName("values/name", queue, "values", Role.MUTED);
    }

    private void arrows(String key, Rect cell, boolean both) {
        double x = Math.max(sum.x() + 20, Math.min(sum.right() - 20, cell.centerX()));
        double apart = both ? 9 : 0;
        view.sketch()
                .line(key + "/down", x - apart, sum.bottom() + 4, x - apart, cell.y() - 4, Role.MIDDLE, Stroke.ARROW);
        if (both) {
            view.sketch()
                    .line(key + "/up", x + apart, cell.y() - 4, x + apart, sum.bottom() + 4, Role.MIDDLE, Stroke.ARROW);
        }
    }

    private Rect row(double y, double pitch) {
        return new Rect(view.area().x(), y, view.area().width(), pitch).inset(0, pitch * 0.07);
    }
}

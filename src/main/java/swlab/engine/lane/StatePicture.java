package swlab.engine.lane;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import swlab.engine.lane.State.Form;
import swlab.engine.lane.State.Part;
import swlab.engine.picture.Look;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.StackFrame;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;
import swlab.window.MonotonicDeque;
import swlab.window.Trace;

/** Draws any algorithm's lists and variables under their names, as they are, with a heavy border on what just changed. */
final class StatePicture {
    private static final List<Role> ROLES = List.of(Role.NEWER, Role.OLDER, Role.MIDDLE, Role.EXTRA);
    private static final double LOWEST_ROW = 24;
    private static final int LIST_SHARE = 4;

    private final Step<?> step;
    private final LaneView<?> view;
    private final State<?> previous;
    private final List<Part> parts;
    private final Set<String> keys = new HashSet<>();

    StatePicture(Step<?> step, LaneView<?> view) {
        this.step = step;
        this.view = view;
        this.previous = step.previous();
        this.parts = partsOf(step);
    }

    /** A list that is a stack in the right algorithm is also drawn as a stack in its faulty versions. */
    private static <A> List<Part> partsOf(Step<A> step) {
        CountingAggregation<A> counting = new CountingAggregation<>(step.aggregation());
        State<A> right = new State<>(step.algorithm().original().counted(counting, Trace.OFF), step.aggregation());
        return step.state().parts().stream()
                .map(part -> right.has(part.name()) && right.part(part.name()).form() == Form.STACK
                        ? new Part(part.name(), Form.STACK, part.items(), part.texts(), part.json())
                        : part)
                .toList();
    }

    void draw() {
        Rect area = view.area().inset(0, 2);
        boolean onlyStacks = parts.stream().anyMatch(part -> part.form() == Form.STACK)
                && parts.stream().noneMatch(part -> part.form() == Form.ROW);
        if (onlyStacks && area.height() >= 4 * LOWEST_ROW + view.sizes().line()) {
            drawUpright(area);
        } else if (!parts.isEmpty()) {
            drawRows(area);
        }
    }

    /** Draws the parts side by side on one floor, with their names beneath. */
    private void drawUpright(Rect area) {
        double pitch = Math.min(area.width() / parts.size(), 4.5 * view.sizes().cell());
        double floor = area.bottom() - view.sizes().line();
        int longest = parts.stream().mapToInt(part -> part.items().size()).max().orElse(0);
        int wanted = Math.max(3, Math.max(longest, step.tape().largestWindow()));
        int places = (int) Math.min(wanted, (floor - area.y()) / LOWEST_ROW);
        double height = Math.min(view.sizes().cell() * 1.1, (floor - area.y()) / places);
        for (int i = 0; i < parts.size(); i++) {
            Part part = parts.get(i);
            double x = area.centerX() + (i - parts.size() / 2.0) * pitch + pitch * 0.1;
            StackFrame frame =
                    new StackFrame(new Rect(x, floor - places * height, pitch * 0.8, places * height), places);
            if (part.form() == Form.STACK) {
                StateChange change = StateChange.of(previous, part);
                frame.draw(
                        view.sketch(),
                        part.name(),
                        role(part),
                        part.items().size(),
                        (bounds, index) -> cell(part, index, bounds, change.wrote(index)));
            } else {
                cells(part, 1, place -> frame.slot(0, 1));
            }
            Rect below = new Rect(x, floor + 2, pitch * 0.8, view.sizes().line() - 2);
            view.sketch()
                    .label(part.name() + "/name", below, view.name(role(part)).centered(), part.name());
        }
    }

    /** A row for each list and one for the variables; where those do not fit, neighbours share a row. */
    private void drawRows(Rect area) {
        List<List<Part>> rows = new ArrayList<>();
        parts.stream().filter(part -> part.form() != Form.VARIABLE).forEach(part -> rows.add(List.of(part)));
        rows.add(parts.stream().filter(part -> part.form() == Form.VARIABLE).toList());
        rows.removeIf(List::isEmpty);
        int each = (int) Math.ceil(rows.size() / Math.max(1, Math.floor(area.height() / LOWEST_ROW)));
        int count = (rows.size() + each - 1) / each;
        double pitch = Math.min(area.height() / count, view.sizes().cell() * 1.5);
        for (int row = 0; row < count; row++) {
            List<Part> shared = rows.subList(row * each, Math.min(rows.size(), (row + 1) * each)).stream()
                    .flatMap(List::stream)
                    .toList();
            double unit = area.width()
                    / Math.max(
                            LIST_SHARE,
                            shared.stream().mapToInt(StatePicture::share).sum());
            double x = area.x();
            for (Part part : shared) {
                double y = area.centerY() + (row - count / 2.0) * pitch;
                drawRow(part, new Rect(x, y, unit * share(part) - 6, pitch).inset(0, pitch * 0.1));
                x += unit * share(part);
            }
        }
    }

    private void drawRow(Part part, Rect row) {
        Pen pen = view.name(role(part));
        double widest =
                parts.stream().mapToDouble(each -> pen.width(each.name())).max().orElse(0);
        double left = row.x() + Math.min(row.width() * 0.5, widest + 12);
        view.sketch()
                .label(
                        part.name() + "/name",
                        Rect.between(row.x(), row.y(), left - 5, row.bottom()),
                        pen.right(),
                        part.name());
        double room = row.right() - left;
        double wanted = view.columns().pitch() * (part.form() == Form.VARIABLE ? 2 : 1);
        int places = part.form() == Form.VARIABLE ? 1 : Math.max(3, (int) (room / wanted));
        double pitch = Math.min(wanted, room / places);
        cells(part, places, place -> new Rect(left + place * pitch, row.y(), pitch - 3, row.height()));
    }

    /** A list with more items than places loses its middle. */
    private void cells(Part part, int places, IntFunction<Rect> bounds) {
        int size = part.items().size();
        StateChange change = StateChange.of(previous, part);
        if (size == 0) {
            view.sketch().box(part.name() + "/empty", bounds.apply(0), Role.MUTED, Look.DASHED);
            Pen pen = view.remark().centered();
            String empty = Messages.of(StatePicture.class).get("none");
            view.sketch().label(part.name() + "/empty/label", bounds.apply(0).inset(3, 1), pen, empty);
        }
        for (int place = 0; place < Math.min(size, places); place++) {
            if (size > places && place == places / 2) {
                view.hidden(part.name() + "/more", bounds.apply(place), size - places + 1, role(part));
            } else {
                int index = size > places && place > places / 2 ? size - places + place : place;
                cell(part, index, bounds.apply(place), change.wrote(index));
            }
        }
    }

    /** A cell that stands for a value of the stream is keyed by its arrival, so that it glides when it moves. */
    private void cell(Part part, int index, Rect bounds, boolean written) {
        Object item = part.items().get(index);
        long arrival = item instanceof Element element
                ? element.arrival()
                : item instanceof MonotonicDeque.Entry<?> entry ? entry.arrival() : -1;
        boolean ofStream = arrival >= 0 && keys.add(part.name() + "#" + arrival);
        String key = part.name() + (ofStream ? "#" + arrival : "@" + index);
        String text = view.options().hideResult() && !(item instanceof Element)
                ? "?"
                : part.texts().get(index);
        view.cell(key, bounds, role(part), written ? Look.STRONG : ofStream ? Look.OUTLINE : Look.TINT, text);
        if (ofStream) {
            view.sketch().comesFromOutside(key, LaneView.tapeKey((int) arrival));
        }
    }

    /** Each list has a colour, which the variables named after it share. */
    private Role role(Part part) {
        int lists = 0;
        for (Part each : parts) {
            lists += each.form() == Form.VARIABLE ? 0 : 1;
            if (each.name().equals(part.name())) {
                break;
            }
        }
        return ROLES.get(Math.max(0, lists - 1) % ROLES.size());
    }

    private static int share(Part part) {
        return part.form() == Form.VARIABLE ? 1 : LIST_SHARE;
    }
}

package swlab.feature.code.picture;

import java.util.List;
import org.jspecify.annotations.Nullable;
import swlab.engine.picture.Cell;
import swlab.engine.picture.Face;
import swlab.engine.picture.Look;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Point;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.Stroke;
import swlab.engine.text.Messages;
import swlab.feature.code.problem.Datum;
import swlab.feature.code.problem.Problem;
import swlab.feature.code.problem.ProblemInput;

/** The input as a row of cells: the window round it, the code's pointers above it, and marks under what each collection holds. */
final class InputPicture {
    private static final Messages TEXT = Messages.of(InputPicture.class);
    private static final double CELL = 0.86;
    private static final double MARK = 0.14;

    private final Easel easel;
    private final CodeFrame frame;
    private final CodeRun run;
    private final Sketch sketch;
    private final List<Structure> marked;
    private final CellRow columns;
    private final int focus;

    /** The variable that was drawn last, and its lower edge. Lines from the next band to any other would cross it. */
    private String lowest = "";

    private double lowestEdge;

    private Rect cells = new Rect(0, 0, 0, 0);

    InputPicture(Easel easel, List<Structure> drawn, Rect area) {
        this.easel = easel;
        this.frame = easel.frame();
        this.run = easel.run();
        this.sketch = easel.sketch();
        this.marked = drawn.stream()
                .filter(Structure::holdsIndices)
                .filter(each -> drawn.stream()
                        .noneMatch(row -> row.name().equals(each.traits().lookup())))
                .toList();
        this.focus = frame.isStart() ? -1 : run.walk.focus(frame.step, frame.now);
        int total = run.walk.values().size();
        int characters = run.valueWidth;
        for (Structure structure : drawn) {
            if (runsBeside(run, structure)) {
                total = Math.max(total, run.extents.capacity(structure.name()));
                characters = Math.max(characters, run.extents.width(structure.name()));
            }
        }
        if (run.recording.problem().form() == Problem.Form.EACH_WINDOW) {
            total = Math.max(total, Math.min(2 * total, run.recording.got().size() + run.walk.k() - 1));
        }
        double least = Face.MONO.width("0", easel.valueSize() * 0.75) * Math.min(12, characters + 1) + 12;
        columns = CellRow.of(
                easel.content(area).inset(5, 0), Math.max(least, easel.unit() * 0.7), easel.unit() * 2, total, focus);
    }

    /** Whether a collection is an array with one place for each value, such as the sums so far. */
    static boolean runsBeside(CodeRun run, Structure structure) {
        int spare = run.extents.capacity(structure.name()) - run.walk.values().size();
        return structure.form() == Structure.Form.ROW
                && !run.recording.problem().form().isClass()
                && !structure.traits().keyed()
                && structure.traits().cursors() == null
                && (spare == 0 || spare == 1);
    }

    CellRow columns() {
        return columns;
    }

    /** The collections whose items have a bar under their place in the input. */
    List<Structure> marked() {
        return marked;
    }

    double height() {
        int rows = run.recording.problem().form().isClass() ? 1 : run.pointers.size();
        return (rows * pointerPitch() + numbersHeight()) / easel.unit() + CELL + 0.2 + MARK * marked.size();
    }

    void draw(Rect band) {
        double unit = easel.unit();
        cells = new Rect(
                band.x(), band.bottom() - unit * (CELL + 0.2 + MARK * marked.size()), band.width(), unit * CELL);
        boolean isClass = run.recording.problem().form().isClass();
        String name = run.inputName.isEmpty() ? TEXT.get(isClass ? "pushed" : "input") : run.inputName;
        int count = run.walk.values().size();
        String extent = columns.shown() < count ? TEXT.get("values", Messages.count(count)) : "";
        boolean resized = !frame.isStart() && run.walk.isResized(frame.step);
        easel.name("input", band, cells.centerY(), name, resized ? TEXT.get("asGiven") : extent, Role.PLAIN);
        List<Datum> values = frame.isStart() ? run.walk.values() : run.walk.values(frame.step);
        InputWalk.Reach window = frame.window();
        for (int index = columns.first(); index < Math.min(count, columns.end()); index++) {
            boolean coming = isClass && (frame.isStart() || index >= run.walk.arrived(frame.step));
            boolean past =
                    isClass ? !coming && run.walk.isPopped(index, frame.step) : window != null && index < window.from();
            Look look = coming ? Look.DASHED : past ? Look.TINT : Look.OUTLINE;
            Cell.of(values.get(index).text(), coming || past ? Role.MUTED : Role.PLAIN, look, easel.valueSize())
                    .draw(sketch, "input" + index, cell(index));
        }
        for (int index = columns.first(); index < columns.end(); index++) {
            columns.number(easel, "index", index, cells.y() - numbersHeight() / 2 - 3);
        }
        drawWindow(window);
        drawMarks();
        drawPointers(band);
        drawn(run.inputName, band.bottom() - unit * 0.1);
    }

    /** The cell of the input that an item has just come from, if it is in view. */
    @Nullable
    Rect originOf(Structure structure, Item item) {
        int place = run.walk.placeOf(structure, item);
        if (place < 0
                && focus >= 0
                && item.parts().stream().anyMatch(run.walk.values().get(focus)::agreesWith)) {
            ProblemInput.Call call = run.walk.call(frame.step);
            place = call == null || call.method() == ProblemInput.Method.PUSH ? focus : -1;
        }
        return columns.shows(place) ? cell(place) : null;
    }

    /** Notes that a variable is now the lowest one drawn. */
    void drawn(String row, double bottom) {
        lowest = row;
        lowestEdge = bottom;
    }

    /** Where lines from a collection's indices may end; null if they would cross another band. */
    @Nullable
    Double edgeFor(Structure structure) {
        String lookup = structure.traits().lookup();
        return lowest.equals(frame.now.collections().containsKey(lookup) ? lookup : run.inputName) ? lowestEdge : null;
    }

    private Rect cell(int index) {
        return columns.cell(index, cells.y(), cells.height());
    }

    private void drawWindow(InputWalk.@Nullable Reach window) {
        if (window != null) {
            int from = Math.max(window.from(), columns.first());
            int last = Math.min(window.to(), columns.end()) - 1;
            if (from <= last) {
                Rect frameOf =
                        Rect.between(cell(from).x(), cells.y(), cell(last).right(), cells.bottom());
                double margin = Math.min(4, columns.pitch() / 14);
                Rect edge = frameOf.inset(-margin, -4);
                if (from == window.from() && last == window.to() - 1) {
                    sketch.box("window", edge, Role.PLAIN, Look.FRAME);
                } else {
                    drawOpenWindow(edge, from == window.from(), last == window.to() - 1);
                }
            }
        }
    }

    /** A window that reaches out of view has no side there. */
    private void drawOpenWindow(Rect edge, boolean closedLeft, boolean closedRight) {
        for (double y : new double[] {edge.y(), edge.bottom()}) {
            List<Point> half = List.of(
                    new Point(edge.x(), closedLeft ? edge.centerY() : y),
                    new Point(edge.x(), y),
                    new Point(edge.right(), y),
                    new Point(edge.right(), closedRight ? edge.centerY() : y));
            sketch.line(y == edge.y() ? "window-upper" : "window-lower", Role.PLAIN, 2.4, Stroke.SOLID, half);
        }
    }

    private void drawMarks() {
        double unit = easel.unit();
        for (int row = 0; row < marked.size(); row++) {
            Structure structure = marked.get(row);
            double y = cells.bottom() + unit * (0.17 + MARK * row);
            structure.items(frame.now).stream()
                    .mapToInt(item -> run.walk.placeOf(structure, item))
                    .filter(columns::shows)
                    .distinct()
                    .forEach(place -> sketch.box(
                            Easel.key(structure) + "-mark" + place,
                            columns.cell(place, y, unit * 0.09),
                            easel.roles().apply(structure),
                            Look.SOLID));
        }
    }

    private void drawPointers(Rect band) {
        ProblemInput.Call call = frame.isStart() ? null : run.walk.call(frame.step);
        if (call != null) {
            String name = frame.step.stack().stream()
                    .findFirst()
                    .map(each -> each.function())
                    .orElse("");
            boolean pushes = call.method() == ProblemInput.Method.PUSH;
            int place = call.method() == ProblemInput.Method.POP ? run.walk.popped(frame.step) : pushes ? focus : -1;
            String text = name + "(" + (pushes ? run.walk.values().get(focus).text() : "") + ")";
            drawPointer("call", text, place, band, 0);
        }
        for (int row = 0; row < run.pointers.size(); row++) {
            String name = run.pointers.get(row);
            Datum value = frame.now.scalars().get(name);
            if (value != null) {
                drawPointer(
                        "pointer-" + name,
                        name + " = " + value.text(),
                        Item.of(value).index(0),
                        band,
                        row);
            }
        }
    }

    /** A pointer to a place that is not in view stands at that end, without its arrow. */
    private void drawPointer(String key, String text, int place, Rect band, int row) {
        Pen pen = Pen.mono(easel.nameSize(), Role.NEWER);
        double y = band.y() + pointerPitch() * (row + 0.5);
        double half = pen.width("▼") / 2;
        if (!columns.shows(place)) {
            Rect line = new Rect(band.x(), y - pointerPitch() / 2, band.width(), pointerPitch());
            sketch.label(key + "-away", line, place < columns.first() ? pen : pen.right(), text);
        } else {
            double x = columns.centre(place);
            boolean fits = x + 3 * half + pen.width(text) <= band.right();
            sketch.text(key + "-tip", x, y, "▼", pen.centered());
            double left = fits ? x + 2.5 * half : Math.max(band.x(), x - 2.5 * half - pen.width(text) - 0.1);
            double width = fits ? band.right() - left : x - 2.5 * half - left;
            sketch.label(key, new Rect(left, y - pointerPitch() / 2, width, pointerPitch()), pen, text);
        }
    }

    private double pointerPitch() {
        return easel.nameSize() * 1.25;
    }

    private double numbersHeight() {
        return easel.noteSize() * 1.2 + 6;
    }
}

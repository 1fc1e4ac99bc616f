package swlab.feature.code.picture;

import java.util.function.Function;
import swlab.engine.picture.Cell;
import swlab.engine.picture.Face;
import swlab.engine.picture.Fit;
import swlab.engine.picture.Look;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.feature.code.recording.RecordedStep;

/**
 * What all parts of a frame's picture share.
 *
 * @param unit about the height of a cell, from which every other size follows
 * @param least a size that no text goes under, for a projector; otherwise 0
 * @param namesWidth of the column on the left that holds each band's name
 */
record Easel(
        CodeFrame frame,
        Sketch sketch,
        double unit,
        double least,
        double namesWidth,
        boolean hideResult,
        Function<Structure, Role> roles) {
    double nameSize() {
        return Math.max(Math.max(13, least), unit * 0.33);
    }

    double noteSize() {
        return Math.max(Math.max(Fit.SMALLEST + 1, least), unit * 0.26);
    }

    Easel withNamesWidth(double width) {
        return new Easel(frame, sketch, unit, least, width, hideResult, roles);
    }

    CodeRun run() {
        return frame.run;
    }

    double valueSize() {
        return Math.max(Math.max(14, least), unit * 0.46);
    }

    Pen note(Role role) {
        return Pen.sans(noteSize(), role);
    }

    /** A band without its column of names. */
    Rect content(Rect band) {
        return Rect.between(band.x() + namesWidth, band.y(), band.right(), band.bottom());
    }

    /** Writes a band's name level with its cells, and under the name what kind of thing it is. */
    void name(String key, Rect band, double y, String name, String kind, Role role) {
        double size = nameSize();
        double top = y - (kind.isEmpty() ? size * 0.6 : size * 1.15);
        Rect place = new Rect(band.x(), top, namesWidth - unit * 0.15, size * 1.2);
        sketch.ofWords().label(key + "/name", place, Pen.mono(size, role), name);
        sketch.label(key + "/kind", place.movedTo(place.x(), place.bottom()), note(Role.MUTED), kind);
    }

    /** As the other {@code name}, and a click on it finds the collection. */
    void name(Structure structure, Rect band, double y, String kind) {
        name(key(structure), band, y, structure.name(), kind, roles.apply(structure));
        offer(structure, new Rect(band.x(), y - unit / 2, namesWidth, unit));
    }

    void offer(Structure structure, Rect place) {
        sketch.spot(Structure.SPOT + structure.name(), place, structure.name());
    }

    static String key(Structure structure) {
        return "var-" + structure.name();
    }

    /** The width of a cell that can show the longest item of a collection. */
    double cellWidth(Structure structure) {
        int characters = run().extents.width(structure.name()) + (structure.holdsIndices() ? 2 + run().valueWidth : 0);
        return Math.max(unit * 1.1, Face.MONO.width("0", valueSize()) * Math.min(characters, 18) + unit * 0.55);
    }

    /** An index shows the value that it leads to. One that has left the window is grey. */
    Cell cell(Structure structure, Item item, boolean changed) {
        Cell cell = Cell.of(item.text(), roles.apply(structure), changed ? Look.STRONG : Look.TINT, valueSize());
        String value = frame.lookUp(structure, item);
        cell = value.isEmpty() ? cell : cell.withNote("→ " + value, nameSize());
        return hasLeft(structure, item) ? cell.styled(Role.MUTED, Look.TINT) : cell;
    }

    /** As {@link #cell}, for the front of a deque or the top of a heap, which is red if it is why the run goes wrong. */
    Cell first(Structure structure, Item item, boolean changed) {
        Culprit culprit = run().culprit;
        RecordedStep shown = run().recording.firstWrongStep();
        boolean blamed = culprit != null
                && shown != null
                && frame.step.index() >= culprit.step()
                && frame.step.index() <= shown.index()
                && culprit.holder().equals(structure.name())
                && item.equals(culprit.item());
        Cell cell = cell(structure, item, changed);
        return blamed ? cell.styled(Role.WRONG, Look.STRONG) : cell;
    }

    /** An item that this step took out. */
    Cell leaving(Structure structure, Item item) {
        return cell(structure, item, false).styled(Role.WRONG, Look.DASHED);
    }

    boolean hasLeft(Structure structure, Item item) {
        int place = run().walk.placeOf(structure, item);
        InputWalk.Reach window = place < 0 ? null : frame.window();
        return window != null && place < window.from();
    }
}

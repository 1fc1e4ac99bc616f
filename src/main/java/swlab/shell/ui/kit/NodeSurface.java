package swlab.shell.ui.kit;

import java.util.ArrayList;
import java.util.List;
import javafx.collections.FXCollections;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Shape;
import org.jspecify.annotations.Nullable;
import swlab.engine.picture.Face;
import swlab.engine.picture.Point;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Surface;

/**
 * Shows pictures as JavaFX shapes, which it keeps from one picture to the next. JavaFX then repaints only what changed,
 * where a canvas would be cleared, redrawn and copied whole. Adding or moving a shape is slow, so one that a picture
 * does not need is hidden, and stays in its place for a later one.
 */
final class NodeSurface extends Group implements Surface {
    /** A mark searches this many slots for one that shows it already. */
    private static final int SEARCHED = 24;

    /** A mark may skip this many slots to reuse one that only has the same kind of shape. */
    private static final int PASSED = 4;

    private static final int SPARE_SLOTS = 200;

    private static final class Slot {
        private final Shape shape;
        private SurfaceMark mark;

        Slot(SurfaceMark mark) {
            this.mark = mark;
            this.shape = mark.newShape();
            shape.setManaged(false);
            mark.applyTo(shape);
        }

        void show(SurfaceMark next) {
            if (!next.equals(mark)) {
                mark = next;
                next.applyTo(shape);
            }
            shape.setVisible(true);
        }
    }

    private final List<SurfaceMark> marks = new ArrayList<>();
    private List<Slot> slots = List.of();
    private double opacity = 1;

    NodeSurface() {
        setManaged(false);
        setAutoSizeChildren(false);
        setMouseTransparent(true);
    }

    /** Shows what has been drawn since the last call, and nothing else. */
    void present() {
        if (slots.size() > 2 * marks.size() + SPARE_SLOTS) {
            slots = List.of();
            getChildren().clear();
        }
        List<Slot> next = new ArrayList<>(slots.size());
        List<Node> added = new ArrayList<>();
        int free = 0;
        for (SurfaceMark mark : marks) {
            int found = slotFor(mark, free);
            if (found < 0) {
                Slot slot = new Slot(mark);
                next.add(slot);
                added.add(slot.shape);
            } else {
                insert(added, next.size());
                hide(slots.subList(free, found), next);
                slots.get(found).show(mark);
                next.add(slots.get(found));
                free = found + 1;
            }
        }
        insert(added, next.size());
        hide(slots.subList(free, slots.size()), next);
        slots = next;
        marks.clear();
    }

    @Override
    public void opacity(double value) {
        opacity = value;
    }

    @Override
    public void fill(Rect bounds, double cornerRadius, int colour) {
        marks.add(new SurfaceMark.Fill(bounds, cornerRadius, new SurfaceMark.Ink(colour, opacity)));
    }

    @Override
    public void outline(Rect bounds, double cornerRadius, int colour, double width, boolean dashed) {
        marks.add(new SurfaceMark.Outline(bounds, cornerRadius, new SurfaceMark.Ink(colour, opacity), width, dashed));
    }

    @Override
    public void line(List<Point> points, int colour, double width, boolean dashed) {
        marks.add(new SurfaceMark.Line(points, new SurfaceMark.Ink(colour, opacity), width, dashed));
    }

    @Override
    public void text(String text, double left, double baseline, Face face, double size, int colour) {
        marks.add(new SurfaceMark.Words(text, left, baseline, face, size, new SurfaceMark.Ink(colour, opacity)));
    }

    /** The view that holds it describes the picture as a whole. */
    @Override
    public @Nullable Object queryAccessibleAttribute(AccessibleAttribute attribute, Object... parameters) {
        return attribute == AccessibleAttribute.CHILDREN
                ? FXCollections.emptyObservableList()
                : super.queryAccessibleAttribute(attribute, parameters);
    }

    /** Finds a slot that can show a mark. Returns -1 if none is near. */
    private int slotFor(SurfaceMark mark, int from) {
        int ofItsKind = -1;
        for (int i = from; i < Math.min(slots.size(), from + SEARCHED); i++) {
            SurfaceMark held = slots.get(i).mark;
            if (held.equals(mark)) {
                return i;
            }
            if (ofItsKind < 0 && i <= from + PASSED && held.getClass() == mark.getClass()) {
                ofItsKind = i;
            }
        }
        return ofItsKind;
    }

    private void insert(List<Node> shapes, int end) {
        if (!shapes.isEmpty()) {
            getChildren().addAll(end - shapes.size(), shapes);
            shapes.clear();
        }
    }

    private static void hide(List<Slot> unused, List<Slot> kept) {
        for (Slot slot : unused) {
            slot.shape.setVisible(false);
            kept.add(slot);
        }
    }
}

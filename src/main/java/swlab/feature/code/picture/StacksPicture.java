package swlab.feature.code.picture;

import java.util.List;
import org.jspecify.annotations.Nullable;
import swlab.engine.picture.Cell;
import swlab.engine.picture.Look;
import swlab.engine.picture.Motion.Cue;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Route;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.StackFrame;

/** All of a solution's stacks, upright and side by side. What one gives up and another takes travels over their rims. */
final class StacksPicture {
    private static final double ROW = 0.72;
    private static final double FOOT = 0.62;
    private static final Cue FLIGHT = new Cue(0, 1.8);

    private final Easel easel;
    private final Sketch sketch;
    private final List<Structure> stacks;
    private final InputPicture input;
    private final int rows;

    StacksPicture(Easel easel, List<Structure> stacks, InputPicture input, int mostRows) {
        this.easel = easel;
        this.sketch = easel.sketch();
        this.stacks = stacks;
        this.input = input;
        int capacity = stacks.stream()
                .mapToInt(stack -> easel.run().extents.capacity(stack.name()))
                .max()
                .orElse(0);
        this.rows = Math.max(2, Math.min(mostRows, capacity));
    }

    /** With a row above the rims, for what comes and goes. */
    double height() {
        return (rows + 1) * ROW + FOOT;
    }

    void draw(Rect band) {
        for (Structure stack : stacks) {
            StackFrame walls = walls(stack, band);
            List<Item> items = stack.items(easel.frame().now);
            Splice change = easel.frame().change(stack);
            Role role = easel.roles().apply(stack);
            walls.draw(sketch, Easel.key(stack), role, items.size(), (place, index) -> {
                Item item = items.get(index);
                boolean added = index >= change.at()
                        && index < change.at() + change.added().size();
                Cell cell = easel.cell(stack, item, added);
                cell.draw(sketch, keyOf(stack, item, index), place);
                if (added && change.added().size() == 1 && change.onlyAdds()) {
                    sketch.fly(cell, way(stack, item, place, band), FLIGHT);
                    sketch.cue(keyOf(stack, item, index), Cue.at(FLIGHT.to()));
                }
            });
            Item popped = popped(stack);
            if (popped != null && stacks.stream().anyMatch(other -> takes(other, popped))) {
                sketch.cue(keyOf(stack, popped, items.size()), Cue.at(0.01));
            } else if (popped != null) {
                easel.cell(stack, popped, false)
                        .styled(role, Look.DASHED)
                        .draw(sketch, keyOf(stack, popped, items.size()), mouth(walls));
            }
            double pitch = pitch(band);
            Rect foot = Rect.between(
                    walls.bounds().centerX() - pitch / 2 + 3,
                    walls.bounds().bottom() + 2,
                    walls.bounds().centerX() + pitch / 2 - 3,
                    band.bottom());
            sketch.ofWords()
                    .label(
                            Easel.key(stack) + "/name",
                            foot,
                            Pen.mono(easel.nameSize(), role).centered(),
                            stack.name());
            easel.offer(stack, foot);
        }
        input.drawn("#", band.bottom());
    }

    /** From the stack that gave the item up, or from the input, or else from just above the rim. */
    private Route way(Structure stack, Item item, Rect place, Rect band) {
        Rect mouth = mouth(walls(stack, band));
        for (Structure giver : stacks) {
            if (item.equals(popped(giver))) {
                StackFrame walls = walls(giver, band);
                int count = giver.items(easel.frame().before).size();
                Route route = Route.through(walls.slot(count - 1, count), mouth(walls), mouth, place);
                sketch.trail(
                        Easel.key(stack) + "-trail",
                        route,
                        route.start(),
                        place,
                        easel.roles().apply(stack));
                return route;
            }
        }
        Rect origin = input.originOf(stack, item);
        return origin == null ? Route.through(mouth, place) : Route.through(origin, mouth, place);
    }

    private @Nullable Item popped(Structure stack) {
        Splice change = easel.frame().change(stack);
        return change.onlyRemoves() && change.atBack() && change.removed().size() == 1
                ? change.removed().get(0)
                : null;
    }

    private boolean takes(Structure stack, Item item) {
        Splice change = easel.frame().change(stack);
        return change.onlyAdds() && change.added().equals(List.of(item));
    }

    private StackFrame walls(Structure stack, Rect band) {
        double pitch = pitch(band);
        Rect room = room(band);
        double centre = room.centerX() + (stacks.indexOf(stack) - (stacks.size() - 1) / 2.0) * pitch;
        double width = Math.min(pitch * 0.82, Math.max(easel.unit() * 2.4, easel.cellWidth(stack) + 16));
        double row = easel.unit() * ROW;
        return new StackFrame(new Rect(centre - width / 2, band.y() + row, width, row * rows), rows);
    }

    private Rect room(Rect band) {
        return stacks.size() > 3 ? band : easel.content(band);
    }

    private double pitch(Rect band) {
        return Math.min(room(band).width() / stacks.size(), easel.unit() * 6.5);
    }

    private Rect mouth(StackFrame walls) {
        Rect slot = walls.slot(0, 1);
        return slot.movedTo(slot.x(), walls.bounds().y() - slot.height() - 3);
    }

    private static String keyOf(Structure stack, Item item, int index) {
        return Easel.key(stack) + "-" + index + "-" + item.text().hashCode();
    }
}

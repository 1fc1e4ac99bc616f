package swlab.feature.code.picture;

import java.util.List;
import swlab.engine.picture.Cell;
import swlab.engine.picture.Motion.Cue;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Route;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.Stroke;
import swlab.engine.picture.Tube;
import swlab.engine.text.Messages;

/** A deque or a queue as a tube. Items come and go through its ends, and each index has a line to the value that it means. */
final class TubePicture {
    static final double HEIGHT = 1.95;

    private static final Messages TEXT = Messages.of(TubePicture.class);
    private static final Cue FLIGHT = new Cue(0, 1.6);

    private final Easel easel;
    private final Sketch sketch;
    private final Structure deque;
    private final InputPicture input;
    private final String key;

    TubePicture(Easel easel, Structure deque, InputPicture input) {
        this.easel = easel;
        this.sketch = easel.sketch();
        this.deque = deque;
        this.input = input;
        this.key = Easel.key(deque);
    }

    void draw(Rect band) {
        CodeFrame frame = easel.frame();
        double unit = easel.unit();
        Rect room = easel.content(band).inset(8, 0);
        // All tubes are alike, so that their ends line up and leave a clear way past them.
        List<Structure> deques = easel.run().structures().stream()
                .filter(each -> each.form() == Structure.Form.DEQUE)
                .toList();
        double wanted = deques.stream().mapToDouble(easel::cellWidth).max().orElseThrow() + 8;
        int capacity = deques.stream()
                .mapToInt(each -> easel.run().extents.capacity(each.name()))
                .reduce(2, Math::max);
        // A place outside each end is kept free for what comes and goes.
        int places = Math.min(capacity, Math.max(3, (int) (room.width() / (wanted * 0.85)) - 2));
        double pitch = Math.min(Math.max(wanted, input.columns().pitch()), room.width() / (places + 2));
        Tube tube = new Tube(
                new Rect(room.centerX() - pitch * places / 2, band.y() + unit * 0.42, pitch * places, unit * 1.05),
                places);
        List<Item> items = deque.items(frame.now);
        Splice change = frame.change(deque);
        int shift = easel.run().extents.frontShift(deque.name(), frame.step.index());
        boolean front =
                change.atFront() && (!change.atBack() || easel.run().source.worksAtFront(frame.line()));
        easel.name(deque, band, tube.bounds().centerY(), deque.kind());
        tube.draw(sketch, key, easel.roles().apply(deque), items.size(), (place, index) -> {
            Item item = items.get(index);
            boolean added =
                    index >= change.at() && index < change.at() + change.added().size();
            Cell cell = index == 0 ? easel.first(deque, item, added) : easel.cell(deque, item, added);
            cell.draw(sketch, keyOf(item, shift + index), place);
            link(
                    keyOf(item, shift + index),
                    item,
                    cell.role(),
                    place.centerX(),
                    tube.bounds().y());
            if (added && change.onlyAdds() && change.added().size() == 1) {
                enter(keyOf(item, shift + index), item, cell, front ? tube.beforeFront() : tube.behindBack(), place);
            }
        });
        boolean leaves = change.onlyRemoves() && (change.atFront() || change.atBack());
        if (leaves) {
            Item item = change.removed().get(front ? change.removed().size() - 1 : 0);
            easel.leaving(deque, item)
                    .draw(
                            sketch,
                            keyOf(item, front ? shift - 1 : shift + items.size()),
                            front ? tube.beforeFront() : tube.behindBack());
        }
        if (!(leaves && front)) {
            sketch.label(
                    key + "/front", tube.beforeFront(), easel.note(Role.MUTED).right(), TEXT.get("front"));
        }
        if (!(leaves && !front)) {
            sketch.label(key + "/back", tube.behindBack(), easel.note(Role.MUTED), TEXT.get("back"));
        }
        if (!items.isEmpty() && easel.hasLeft(deque, items.get(0))) {
            Rect under = Rect.between(tube.bounds().x() + 6, tube.bounds().bottom() + 1, band.right(), band.bottom());
            Role role = easel.first(deque, items.get(0), false).role();
            sketch.label(key + "/left", under, easel.note(role), TEXT.get("hasLeft"));
        }
        input.drawn("#", band.bottom());
    }

    private String keyOf(Item item, int number) {
        return key + "-" + number + "-" + item.text().hashCode();
    }

    private void link(String itemKey, Item item, Role role, double x, double y) {
        Double edge = input.edgeFor(deque);
        int place = easel.run().walk.placeOf(deque, item);
        if (edge != null && input.columns().shows(place)) {
            sketch.line(itemKey + "-link", x, y, input.columns().centre(place), edge, role, Stroke.DASHED);
        }
    }

    private void enter(String itemKey, Item item, Cell cell, Rect mouth, Rect place) {
        Rect origin = input.originOf(deque, item);
        Route route = origin == null
                ? Route.through(mouth, place)
                : Route.through(origin, mouth.movedTo(mouth.x(), origin.bottom()), mouth, place);
        sketch.fly(cell, route, FLIGHT);
        sketch.cue(itemKey, Cue.at(FLIGHT.to()));
        sketch.cue(itemKey + "-link", Cue.at(FLIGHT.to()));
    }
}

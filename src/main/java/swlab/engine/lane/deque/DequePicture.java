package swlab.engine.lane.deque;

import java.util.List;
import swlab.engine.lane.HeightBars;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Step;
import swlab.engine.picture.Cell;
import swlab.engine.picture.Look;
import swlab.engine.picture.Motion.Cue;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Route;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.Stroke;
import swlab.engine.picture.Tube;
import swlab.engine.text.Messages;
import swlab.engine.value.Cut;
import swlab.engine.value.Element;

/** The values as heights, the deque as a tube that they enter and leave by its ends, and the results so far. */
public final class DequePicture<A> {
    private static final Messages TEXT = Messages.of(DequePicture.class);
    static final double FLIGHT = 1.6;

    /** What has become of a value. As on the stream, grey has left the window and dashed has not yet arrived. */
    private enum Fate {
        FRONT(Role.ANSWER, Look.TINT),
        KEPT(Role.OLDER, Look.TINT),
        NEW(Role.NEWER, Look.STRONG),
        TESTED_FRONT(Role.ANSWER, Look.STRONG),
        TESTED(Role.OLDER, Look.STRONG),
        LOSING(Role.WRONG, Look.STRONG),
        STALE(Role.WRONG, Look.TINT),
        DROPPED(Role.MUTED, Look.OUTLINE),
        LEFT(Role.MUTED, Look.TINT),
        COMING(Role.MUTED, Look.DASHED);

        private final Role role;
        private final Look look;

        Fate(Role role, Look look) {
            this.role = role;
            this.look = look;
        }
    }

    private final DequeScene<A> scene;
    private final Step<A> step;
    private final LaneView<A> view;
    private final Sketch sketch;
    private final DequeLayout layout;
    private final Tube tube;
    private final List<Element> deque;

    public DequePicture(DequeScene<A> scene, LaneView<A> view, DequeLayout layout) {
        this.scene = scene;
        this.step = scene.step();
        this.view = new LaneView<>(
                view.sketch(),
                view.columns(),
                layout.sizes,
                view.options(),
                view.words(),
                view.alone(),
                view.resultPlace());
        this.sketch = view.sketch();
        this.layout = layout;
        this.tube = layout.tube;
        this.deque = scene.deque();
    }

    public void draw() {
        // The result has a box only once it is known, so that a dropped entry never seems to head for it.
        if (step.done()) {
            view.placeResult(layout.result());
        }
        if (layout.heights != null) {
            drawHeights(new HeightBars(view, layout.heights.y(), layout.heights.bottom(), false));
        }
        if (view.options().hideResult()) {
            // The front is the result, so a hidden result hides the entries too.
            tube.draw(sketch, "tube", Role.MUTED, 0, (slot, index) -> {});
            sketch.label(
                    "tube/hidden",
                    tube.bounds().inset(4, 2),
                    view.name(Role.MUTED).centered(),
                    "deque = ?");
            return;
        }
        tube.draw(sketch, "tube", Role.OLDER, deque.size(), (slot, index) -> {
            Element element = deque.get(index);
            entry(element, fate(element)).draw(sketch, "entry" + element.arrival(), slot);
            if (view.options().cost()) {
                double radius = Math.min(slot.height() * 0.14, view.sizes().small() * 0.42);
                sketch.dot(
                        "entry" + element.arrival() + "/coin",
                        slot.right() - radius * 0.1,
                        slot.y() + radius * 0.1,
                        radius,
                        Role.COIN);
            }
        });
        Element tested = scene.tested();
        if (tested != null) {
            int count = deque.size() + (scene.dropped() == null ? 0 : 1);
            Rect slot = tube.slot(step.isPush() ? count - 1 : 0, count);
            if (scene.dropped() == null) {
                new DequeTestBox<>(scene, view, layout.test, tested).draw(slot.centerX(), layout.digits);
            } else {
                drop(tested, slot);
            }
        } else if (step.at("APPEND")) {
            append();
        }
        if (layout.results != null) {
            new DequeResults<>(scene, view, layout).draw(layout.results);
        }
        drawNames();
    }

    private void drawHeights(HeightBars bars) {
        Element tested = scene.tested();
        int newest = step.end() - 1;
        boolean hidden = view.options().hideResult();
        if (!hidden
                && tested != null
                && step.isPush()
                && view.columns().shows(tested.arrival())
                && view.columns().shows(newest)) {
            Rect bar = bars.bounds(newest);
            sketch.line(
                    "level", bars.bounds(tested.arrival()).x(), bar.y(), bar.x(), bar.y(), Role.NEWER, Stroke.DASHED);
        }
        for (int arrival : view.columns().shown()) {
            Fate fate = fate(step.tape().get(arrival));
            if (hidden && arrival >= step.first() && arrival < step.end()) {
                bars.draw(arrival, Role.PLAIN, Look.OUTLINE, "");
            } else if (hidden && arrival < step.first()) {
                bars.draw(arrival, Fate.LEFT.role, Fate.LEFT.look, "");
            } else {
                bars.draw(arrival, fate.role, fate.look, TEXT.get("fate." + fate));
                if (fate == Fate.DROPPED) {
                    crossOut("bar" + arrival, Role.MUTED);
                }
            }
        }
    }

    /** Strikes through the value of a box that has been drawn. */
    private void crossOut(String key, Role role) {
        sketch.boundsOfOwn(key + "/label")
                .map(text -> text.inset(-text.height() * 0.2, text.height() * 0.05))
                .ifPresent(text -> sketch.line(
                        key + "/cross", text.x(), text.bottom(), text.right(), text.y(), role, Stroke.SOLID));
    }

    /** The entry slides out of its end and stays there, crossed out, for this step. Only then do the others close up. */
    private void drop(Element dropped, Rect slot) {
        Rect out = step.isPush() ? tube.behindBack() : tube.beforeFront();
        Route route = Route.through(slot, out);
        String key = "dropped" + dropped.arrival();
        sketch.cue("entry" + dropped.arrival(), Cue.at(0.2));
        sketch.fly(entry(dropped, Fate.LOSING), route, new Cue(0.2, FLIGHT));
        entry(dropped, Fate.LOSING).styled(Role.WRONG, Look.TINT).draw(sketch, key, out);
        crossOut(key, Role.WRONG);
        Pen pen = Pen.bold(Math.min(view.sizes().small(), layout.test.height()), Role.WRONG)
                .centered();
        String why = step.isPush()
                ? TEXT.get("gone.back", Cut.middleOfWord(step.element().text(), DequeTestBox.LONGEST))
                : TEXT.get(dropped.arrival() < step.first() ? "gone.front" : "gone");
        double half = pen.width(why) / 2;
        double x = Math.max(view.area().x() + half, Math.min(view.area().right() - half, out.centerX()));
        sketch.note(key + "/name", x, layout.test.bottom() - pen.size() * 0.6, why, pen);
        sketch.cue(key, Cue.at(FLIGHT));
        if (step.isPush()) {
            sketch.trail(key + "/trail", route, slot.resized(slot.width() * 0.5, 0), out, Role.WRONG);
        } else if (deque.size() <= tube.places()) {
            Cue closing = new Cue(FLIGHT, FLIGHT + 1);
            deque.forEach(other -> sketch.cue("entry" + other.arrival(), closing));
            List.of("front", "back").forEach(name -> sketch.cue(name, closing));
        }
    }

    /** The newcomer comes from its bar, or from the stream, round the end of the wall and in at the back. */
    private void append() {
        Element element = step.element();
        Rect slot = tube.slot(deque.size() - 1, deque.size());
        Rect mouth = tube.turnAtBack();
        Rect over = mouth.movedTo(mouth.x(), tube.bounds().y() - mouth.height() - 5);
        Rect from = sketch.boundsOfOwn("bar" + element.arrival())
                .or(() -> sketch.boundsOf(LaneView.tapeKey(element.arrival())))
                .orElse(over);
        Rect under = over.movedTo(from.centerX() - over.width() / 2, over.y());
        Rect start = from.height() > mouth.height()
                ? new Rect(from.x(), from.bottom() - mouth.height(), from.width(), mouth.height())
                : from;
        Route route = Route.through(start, under, over, mouth, slot);
        double begins = step.events().size() == 1 ? 1 : 0.5;
        sketch.fly(entry(element, Fate.NEW), route, new Cue(begins, begins + FLIGHT * 1.3));
        sketch.cue("entry" + element.arrival(), Cue.at(begins + FLIGHT * 1.3));
        List.of("front", "back")
                .forEach(name -> sketch.cue(name, new Cue(begins + FLIGHT * 0.9, begins + FLIGHT * 1.3)));
        Route shown = layout.heights == null ? Route.through(over, mouth, slot) : route;
        sketch.trail(
                "joins" + element.arrival(),
                shown,
                layout.heights == null ? over.resized(0, 0) : from,
                slot,
                Role.NEWER);
        sketch.cue("joins" + element.arrival(), new Cue(begins, begins + FLIGHT));
    }

    private void drawNames() {
        Rect walls = tube.bounds();
        if (layout.names == null) {
            sketch.note(
                    "name",
                    walls.x() - 8,
                    walls.centerY(),
                    "deque",
                    view.name(Role.OLDER).right());
            return;
        }
        double y = layout.names.centerY() + 1;
        Pen pen = Pen.sans(view.sizes().small(), Role.OLDER).centered();
        // Each end is named under its own entry, however full the tube is.
        if (deque.size() == 1) {
            sketch.note("front/both", tube.slot(0, 1).centerX(), y, TEXT.get("both"), pen);
        } else {
            int count = deque.isEmpty() ? tube.places() : deque.size();
            sketch.note("front", tube.slot(0, count).centerX(), y, TEXT.get("front"), pen);
            sketch.note("back", tube.slot(count - 1, count).centerX(), y, TEXT.get("back"), pen);
        }
        sketch.note("name", view.area().x(), walls.centerY(), "deque", view.name(Role.OLDER));
        sketch.boundsOfOwn("name").ifPresent(name -> sketch.spot("name", name, TEXT.get("tube.about")));
        sketch.spot("ends", layout.names, TEXT.get("tube.about"));
    }

    private Cell entry(Element element, Fate fate) {
        Look look = fate == Fate.FRONT && step.at("EVAL") ? Look.STRONG : fate.look;
        Cell cell = Cell.of(element.text(), fate.role, look, layout.digits);
        String index = "i=" + element.arrival();
        double small = view.sizes().small();
        return !scene.indexed()
                ? cell
                : layout.indexUnder ? cell.withNoteUnder(index, small) : cell.withNote(index, small);
    }

    private boolean isFront(Element element) {
        return element.equals(deque.get(0)) && element.arrival() >= step.first();
    }

    private Fate fate(Element element) {
        if (scene.isNew(element)) {
            return Fate.NEW;
        }
        if (element.arrival() >= step.end()) {
            return Fate.COMING;
        }
        if (!scene.holds(element)) {
            return element.arrival() < step.first() ? Fate.LEFT : Fate.DROPPED;
        }
        if (element.equals(scene.tested())) {
            return scene.drops() ? Fate.LOSING : isFront(element) ? Fate.TESTED_FRONT : Fate.TESTED;
        }
        return element.arrival() < step.first() ? Fate.STALE : element.equals(deque.get(0)) ? Fate.FRONT : Fate.KEPT;
    }
}

package swlab.engine.lane.ring;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BinaryOperator;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Step;
import swlab.engine.lane.TupleNotation;
import swlab.engine.picture.Face;
import swlab.engine.picture.Look;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;

/** The slots of a ring in a row under the stream, all in one notation. */
record RingSlots<A>(Step<A> step, LaneView<A> view, RingScene<A> scene, Rect row) {
    /** A slot holds the aggregate from its own arrival up to its reach. */
    private record Slot<A>(String key, int arrival, int reach, A aggregate, Role role, Look look) {}

    /** How high a slot must be to hold its fields one below the other; 0 if they are not likely to need that. */
    static double stackedHeight(LaneView<?> view) {
        AggregateFormatter<?> words = view.words();
        double size = view.sketch().least();
        int fields = words.fields();
        if (fields == 1) {
            return 0;
        }
        boolean fits = Face.MONO.width("0", size) * (words.usualLength() + 2)
                <= view.columns().pitch();
        return fits ? 0 : fields * size * 1.1 + 4;
    }

    /** If the algorithm saves coins, each value that still lies as it was pushed has one. */
    void draw(boolean savesCoins) {
        List<Slot<A>> slots = slots();
        TupleNotation notation = slots.stream()
                .map(slot ->
                        view.notation(cell(slot.arrival), view.slotLabels(slot.aggregate, slot.arrival, slot.reach)))
                .reduce(
                        stackedHeight(view) > 0 ? TupleNotation.FIELDS : TupleNotation.WHOLE,
                        BinaryOperator.maxBy(Comparator.naturalOrder()));
        for (Slot<A> slot : slots) {
            view.slot(
                    slot.key,
                    cell(slot.arrival),
                    slot.role,
                    slot.look,
                    notation,
                    slot.aggregate,
                    slot.arrival,
                    slot.reach);
        }
        for (int arrival : view.columns().shown(scene.front(), scene.end())) {
            RingScene.Region region = scene.regionOf(arrival);
            int reach = region.reachOf(arrival);
            String expression = region.isRaw() ? "" : view.words().expression(arrival, reach) + " = ";
            String text = view.text(scene.slot().apply(arrival), arrival, reach);
            view.sketch().spot("slot" + arrival, cell(arrival), region.name() + ": " + expression + text);
            view.sketch().comesFromOutside("slot" + arrival, LaneView.tapeKey(arrival));
            if (savesCoins && region.isRaw()) {
                view.coin("slot" + arrival, cell(arrival));
            }
        }
        view.elided("slot", scene.front(), scene.end(), row.y(), row.height(), Role.MUTED);
    }

    private List<Slot<A>> slots() {
        List<Slot<A>> slots = new ArrayList<>();
        // The slot that a pop has freed stays for one step as an outline.
        int freed = scene.front() - 1;
        if (step.at("POP_FRONT") && view.columns().shows(freed)) {
            A held = step.previous().aggregates("ring").get(0);
            slots.add(new Slot<>("popped", freed, Math.max(freed + 1, scene.goal()), held, Role.WRONG, Look.DASHED));
        }
        for (int arrival : view.columns().shown(scene.front(), scene.end())) {
            RingScene.Region region = scene.regionOf(arrival);
            Look look = scene.touched().contains(arrival) ? Look.STRONG : region.isRaw() ? Look.OUTLINE : Look.TINT;
            slots.add(new Slot<>(
                    "slot" + arrival,
                    arrival,
                    region.reachOf(arrival),
                    scene.slot().apply(arrival),
                    region.role(),
                    look));
        }
        return slots;
    }

    private Rect cell(int arrival) {
        return view.columns().cell(arrival, row.y(), row.height());
    }
}

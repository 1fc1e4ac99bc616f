package swlab.engine.lane.daba;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.Event;
import swlab.engine.lane.Lane;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.State;
import swlab.engine.lane.Step;
import swlab.engine.lane.ring.RingPicture;
import swlab.engine.lane.ring.RingScene;
import swlab.engine.lane.ring.RingScene.Marker;
import swlab.engine.lane.ring.RingScene.Part;
import swlab.engine.lane.ring.RingScene.Region;
import swlab.engine.picture.Role;
import swlab.engine.text.Messages;

public final class DabaLiteLane<A> extends Lane<A> {
    private static final Messages TEXT = Messages.of(DabaLiteLane.class);

    /** The six markers, as arrival numbers. */
    private record Markers(int f, int l, int r, int a, int b, int e) {
        static Markers of(Step<?> step) {
            State<?> s = step.state();
            return new Markers(s.index("f"), s.index("l"), s.index("r"), s.index("a"), s.index("b"), s.index("e"));
        }
    }

    @Override
    public int copies(String step) {
        return switch (step) {
            case "PUSH_VALUE", "PUSH_COMBINE", "SHRINK_LEFT", "SHRINK_RIGHT" -> 1;
            case "RESET", "FLIP" -> 2;
            default -> 0;
        };
    }

    @Override
    public boolean startsFlip(String step) {
        return step.equals("FLIP");
    }

    /** Once L has reached R, mid is never read again. */
    @Override
    public Map<String, @Nullable Object> state(Step<A> step) {
        Map<String, @Nullable Object> state = super.state(step);
        if (Markers.of(step).l() >= Markers.of(step).r()) {
            state.put("mid", null);
        }
        return state;
    }

    @Override
    public Map<String, String> table(Step<A> step, boolean expressions) {
        RingScene<A> scene = scene(step);
        Markers at = Markers.of(step);
        Map<String, String> table = new LinkedHashMap<>();
        table.put("ring[F,B)", scene.list(step.words(), at.f(), at.b(), expressions));
        table.put("ring[B,E)", scene.list(step.words(), at.b(), at.e(), expressions));
        return table;
    }

    @Override
    public List<Integer> focus(Step<A> step) {
        Markers at = Markers.of(step);
        return at.l() < at.r() ? List.of(at.l(), at.a(), at.b()) : List.of(at.l(), at.b());
    }

    @Override
    public boolean hasAggregatesInColumns() {
        return true;
    }

    @Override
    public double height() {
        return 4;
    }

    @Override
    public void draw(Step<A> step, LaneView<A> view) {
        new RingPicture<>(view, scene(step)).draw(step, false);
    }

    @Override
    public String caption(Step<A> step) {
        Event<A> event = step.event();
        AggregateFormatter<A> words = step.words();
        Markers at = Markers.of(step);
        String key = event.name();
        return switch (event.name()) {
            case "PUSH_VALUE", "POP_FRONT" -> TEXT.get(key, step.elementText());
            case "PUSH_COMBINE" -> TEXT.get(key, words.equation(event.combine()));
            case "RESET" -> TEXT.get(key + (step.isPush() ? ".one" : ".none"), step.elementText());
            case "FLIP" -> TEXT.get(key, words.show(step.state().aggregate("mid")), Messages.count(at.b() - at.r()));
            case "SHIFT" ->
                TEXT.get(
                        key + (at.l() == at.b() ? ".last" : ""),
                        value(step, at.l() - 1),
                        Messages.count(at.b() - at.l()));
            case "SHRINK_LEFT" -> TEXT.get(key, value(step, at.l() - 1), words.equation(event.combine()));
            case "SHRINK_RIGHT" ->
                event.call() == null
                        ? TEXT.get(key + ".first", value(step, at.a()))
                        : TEXT.get(key, value(step, at.a()), words.equation(event.combine()));
            case "EVAL" ->
                TEXT.get(
                        key + (step.size() == 0 ? ".none" : at.b() == at.e() ? ".front" : ""),
                        words.equation(event.combine()));
            default -> super.caption(step);
        };
    }

    @Override
    public String summary(Step<A> step) {
        Markers at = Markers.of(step);
        String cost = AggregateFormatter.combines(
                step.events().get(step.events().size() - 2).work());
        if (step.passed("RESET")) {
            return TEXT.get(step.isPush() ? "alone" : "emptied", step.operationText());
        }
        if (step.passed("SHIFT")) {
            return TEXT.get("shifted", step.operationText(), cost);
        }
        return TEXT.get(
                step.passed("FLIP") ? "flipped" : "shrunk",
                step.operationText(),
                cost,
                value(step, at.l() - 1),
                value(step, at.a()));
    }

    private RingScene<A> scene(Step<A> step) {
        State<A> state = step.state();
        Markers at = Markers.of(step);
        String finished = TEXT.get("region.finished");
        return new RingScene<>(
                RingScene.slots(state),
                List.of(
                        new Region(at.f(), at.l(), at.b(), Role.OLDER, finished),
                        new Region(at.l(), at.r(), at.r(), Role.MIDDLE, TEXT.get("region.lacking")),
                        Region.raw(at.r(), at.a(), Role.EXTRA, TEXT.get("region.raw")),
                        new Region(at.a(), at.b(), at.b(), Role.OLDER, finished),
                        Region.raw(at.b(), at.e(), Role.NEWER, TEXT.get("region.new"))),
                List.of(
                        new Marker("F", TEXT.get("marker.F"), at.f(), Role.OLDER),
                        new Marker("L", TEXT.get("marker.L"), at.l(), Role.MIDDLE),
                        new Marker("R", TEXT.get("marker.R"), at.r(), Role.EXTRA),
                        new Marker("A", TEXT.get("marker.A"), at.a(), Role.OLDER),
                        new Marker("B", TEXT.get("marker.B"), at.b(), Role.NEWER),
                        new Marker("E", TEXT.get("marker.E"), at.e(), Role.PLAIN)),
                at.b(),
                new Part<>(
                        state.aggregate("back"),
                        at.b(),
                        at.e() - (step.at("PUSH_VALUE") ? 1 : 0),
                        step.at("PUSH_COMBINE", "EVAL")),
                at.l() < at.r() || step.at("SHRINK_LEFT")
                        ? new Part<>(state.aggregate("mid"), at.r(), at.b(), step.at("FLIP", "SHRINK_LEFT"))
                        : null,
                touched(step, at));
    }

    private List<Integer> touched(Step<A> step, Markers at) {
        if (step.events().isEmpty()) {
            return List.of();
        }
        return switch (step.name()) {
            case "PUSH_VALUE" -> List.of(at.e() - 1);
            case "SHIFT", "SHRINK_LEFT" -> List.of(at.l() - 1);
            case "SHRINK_RIGHT" -> List.of(at.a());
            case "RESET", "EVAL" -> List.of(at.f());
            default -> List.of();
        };
    }

    private String value(Step<A> step, int arrival) {
        return AggregateFormatter.brief(step.tape().get(arrival));
    }
}

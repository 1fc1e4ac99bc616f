package swlab.engine.lane.daba;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.CountingAggregation;
import swlab.engine.lane.Event;
import swlab.engine.lane.Lane;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Moment;
import swlab.engine.lane.ring.RingPicture;
import swlab.engine.lane.ring.RingScene;
import swlab.engine.lane.ring.RingScene.Marker;
import swlab.engine.lane.ring.RingScene.Part;
import swlab.engine.lane.ring.RingScene.Region;
import swlab.engine.picture.Role;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.window.DabaLite;
import swlab.window.DabaLite.Step;
import swlab.window.Trace;

final class DabaLiteLane<A> implements Lane<A, DabaLite<Element, A, Value>> {
    private static final Messages TEXT = Messages.of(DabaLiteLane.class);

    /** The markers, as the tape counts. */
    private record At(int f, int l, int r, int a, int b, int e) {
        static At of(Moment<?, ? extends DabaLite<?, ?, ?>> moment) {
            DabaLite.Markers m = moment.window().markers();
            return new At((int) m.f(), (int) m.l(), (int) m.r(), (int) m.a(), (int) m.b(), (int) m.e());
        }
    }

    @Override
    public DabaLite<Element, A, Value> create(CountingAggregation<A> meter, Trace trace) {
        return new DabaLite<>(meter, trace);
    }

    @Override
    public DabaLite<Element, A, Value> copy(DabaLite<Element, A, Value> window) {
        return window.copy();
    }

    @Override
    public int cells(DabaLite<Element, A, Value> window) {
        return window.size() + 2;
    }

    @Override
    public int copies(Enum<?> step) {
        return switch ((Step) step) {
            case PUSH_VALUE, PUSH_COMBINE, SHRINK_LEFT, SHRINK_RIGHT -> 1;
            case RESET, FLIP -> 2;
            case POP_FRONT, SHIFT, EVAL -> 0;
        };
    }

    @Override
    public boolean startsFlip(Enum<?> step) {
        return step == Step.FLIP;
    }

    @Override
    public Map<String, @Nullable Object> state(Moment<A, DabaLite<Element, A, Value>> moment) {
        RingScene<A> scene = scene(moment);
        At at = At.of(moment);
        Map<String, @Nullable Object> state = new LinkedHashMap<>();
        state.put("ring", scene.json(moment.aggregation()));
        scene.markers().forEach(marker -> state.put(marker.name().toLowerCase(Locale.ROOT), marker.at()));
        state.put(
                "mid",
                at.l() < at.r() ? moment.aggregation().json(moment.window().mid()) : null);
        state.put("back", moment.aggregation().json(moment.window().back()));
        return state;
    }

    @Override
    public Map<String, String> table(Moment<A, DabaLite<Element, A, Value>> moment, boolean expressions) {
        RingScene<A> scene = scene(moment);
        At at = At.of(moment);
        Map<String, String> table = new LinkedHashMap<>();
        table.put("ring[F,B)", scene.list(moment.words(), at.f(), at.b(), expressions));
        table.put("ring[B,E)", scene.list(moment.words(), at.b(), at.e(), expressions));
        return table;
    }

    @Override
    public List<Integer> focus(Moment<A, DabaLite<Element, A, Value>> moment) {
        At at = At.of(moment);
        return at.l() < at.r() ? List.of(at.l(), at.a(), at.b()) : List.of(at.l(), at.b());
    }

    @Override
    public double height() {
        return 4;
    }

    @Override
    public void draw(Moment<A, DabaLite<Element, A, Value>> moment, LaneView<A> view) {
        new RingPicture<>(view, scene(moment)).draw(0, 0);
    }

    @Override
    public String caption(Moment<A, DabaLite<Element, A, Value>> moment) {
        Event<A> event = moment.event();
        AggregateFormatter<A> words = moment.words();
        At at = At.of(moment);
        String key = event.step().name();
        return switch ((Step) event.step()) {
            case PUSH_VALUE, POP_FRONT -> TEXT.get(key, moment.elementText());
            case PUSH_COMBINE -> TEXT.get(key, words.equation(event.combine()));
            case RESET -> TEXT.get(key + (moment.isPush() ? ".one" : ".none"), moment.elementText());
            case FLIP -> TEXT.get(key, words.show(moment.window().mid()), Messages.count(at.b() - at.r()));
            case SHIFT ->
                TEXT.get(
                        key + (at.l() == at.b() ? ".last" : ""),
                        value(moment, at.l() - 1),
                        Messages.count(at.b() - at.l()));
            case SHRINK_LEFT -> TEXT.get(key, value(moment, at.l() - 1), words.equation(event.combine()));
            case SHRINK_RIGHT ->
                event.call() == null
                        ? TEXT.get(key + ".first", value(moment, at.a()))
                        : TEXT.get(key, value(moment, at.a()), words.equation(event.combine()));
            case EVAL ->
                TEXT.get(
                        key + (moment.size() == 0 ? ".none" : at.b() == at.e() ? ".front" : ""),
                        words.equation(event.combine()));
        };
    }

    @Override
    public String summary(Moment<A, DabaLite<Element, A, Value>> moment) {
        At at = At.of(moment);
        String cost = AggregateFormatter.combines(
                moment.events().get(moment.events().size() - 2).work());
        if (moment.passed(Step.RESET)) {
            return TEXT.get(moment.isPush() ? "alone" : "emptied", moment.operationText());
        }
        if (moment.passed(Step.SHIFT)) {
            return TEXT.get("shifted", moment.operationText(), cost);
        }
        return TEXT.get(
                moment.passed(Step.FLIP) ? "flipped" : "shrunk",
                moment.operationText(),
                cost,
                value(moment, at.l() - 1),
                value(moment, at.a()));
    }

    @Override
    public String working(Moment<A, DabaLite<Element, A, Value>> moment) {
        return moment.words().operands(moment.event().combine());
    }

    private RingScene<A> scene(Moment<A, DabaLite<Element, A, Value>> moment) {
        DabaLite<Element, A, Value> window = moment.window();
        At at = At.of(moment);
        String finished = TEXT.get("region.finished");
        return new RingScene<>(
                window::slot,
                List.of(
                        new Region(at.f(), at.l(), at.b(), Role.OLDER, finished),
                        new Region(at.l(), at.r(), at.r(), Role.MIDDLE, TEXT.get("region.lacking")),
                        Region.raw(at.r(), at.a(), Role.EXTRA, TEXT.get("region.raw")),
                        new Region(at.a(), at.b(), at.b(), Role.OLDER, finished),
                        Region.raw(at.b(), at.e(), Role.NEWER, TEXT.get("region.new"))),
                List.of(
                        new Marker("F", at.f(), Role.OLDER),
                        new Marker("L", at.l(), Role.MIDDLE),
                        new Marker("R", at.r(), Role.EXTRA),
                        new Marker("A", at.a(), Role.OLDER),
                        new Marker("B", at.b(), Role.NEWER),
                        new Marker("E", at.e(), Role.PLAIN)),
                at.b(),
                new Part<>(
                        window.back(),
                        at.b(),
                        at.e() - (moment.at(Step.PUSH_VALUE) ? 1 : 0),
                        moment.at(Step.PUSH_COMBINE, Step.EVAL)),
                at.l() < at.r() || moment.at(Step.SHRINK_LEFT)
                        ? new Part<>(window.mid(), at.r(), at.b(), moment.at(Step.FLIP, Step.SHRINK_LEFT))
                        : null,
                touched(moment, at));
    }

    private List<Integer> touched(Moment<A, ?> moment, At at) {
        if (moment.events().isEmpty()) {
            return List.of();
        }
        return switch ((Step) moment.event().step()) {
            case PUSH_VALUE -> List.of(at.e() - 1);
            case SHIFT, SHRINK_LEFT -> List.of(at.l() - 1);
            case SHRINK_RIGHT -> List.of(at.a());
            case RESET, EVAL -> List.of(at.f());
            case PUSH_COMBINE, POP_FRONT, FLIP -> List.of();
        };
    }

    private String value(Moment<A, ?> moment, int arrival) {
        return AggregateFormatter.brief(moment.tape().get(arrival));
    }
}

package swlab.feature.code.picture;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.lane.Listing;
import swlab.engine.lane.ViewOptions;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Sketch;
import swlab.engine.playback.PlayableFrame;
import swlab.engine.playback.Position;
import swlab.feature.code.problem.Datum;
import swlab.feature.code.recording.RecordedStep;

/** A user's code just after one of its lines has run, or before any has. */
public final class CodeFrame implements PlayableFrame {
    private static final int MOST_DESCRIBED = 12;

    final CodeRun run;

    /** At the start this is the first step, which has not happened yet. */
    final RecordedStep step;

    final Scope before;
    final Scope now;
    private final int done;

    CodeFrame(CodeRun run, int done) {
        this.run = run;
        this.done = done;
        this.step = run.recording.step(Math.max(0, done - 1));
        this.before = run.scope(done - 2);
        this.now = run.scope(done - 1);
    }

    /** The line that has just run, from 1; 0 at the start. */
    public int line() {
        return isStart() ? 0 : step.line();
    }

    /** What the code has printed so far. */
    public String printed() {
        return isStart() ? "" : step.printed();
    }

    /** What each variable holds. A collection is read as it is drawn: from bottom to top, or from front to back. */
    public Map<String, List<String>> variables() {
        Map<String, List<String>> all = new LinkedHashMap<>();
        now.scalars().forEach((name, value) -> all.put(name, List.of(value.text())));
        for (String name : now.collections().keySet()) {
            List<Item> items = run.structures().stream()
                    .filter(structure -> structure.name().equals(name))
                    .findFirst()
                    .map(structure -> structure.items(now))
                    .orElse(now.items(name));
            all.put(name, items.stream().map(Item::text).toList());
        }
        return all;
    }

    @Override
    public Position position() {
        return Position.after(done);
    }

    @Override
    public String caption(int lane, boolean byLine) {
        return new StepCaption(this).text();
    }

    @Override
    public String describe() {
        return Stream.concat(
                        now.scalars().entrySet().stream()
                                .map(each ->
                                        each.getKey() + " = " + each.getValue().text()),
                        now.collections().keySet().stream().map(name -> name + " = " + listed(now.items(name))))
                .collect(Collectors.joining("; ", caption(0, true) + " ", ""));
    }

    @Override
    public void draw(Sketch sketch, Rect area, ViewOptions options) {
        sketch.step(done, done - 1L);
        new RunPicture(this, sketch.part("code", area), options).draw();
    }

    @Override
    public Listing listing(int lane, String language) {
        return run.listing();
    }

    @Override
    public List<Integer> litLines(int lane, String language, boolean byLine) {
        return line() < 1 || line() > run.listing().lines().size() ? List.of() : List.of(line() - 1);
    }

    static String listed(List<Item> items) {
        return items.stream()
                .limit(MOST_DESCRIBED)
                .map(Item::text)
                .collect(Collectors.joining(", ", "[", items.size() > MOST_DESCRIBED ? " …]" : "]"));
    }

    boolean isStart() {
        return done == 0;
    }

    boolean isEnd() {
        return done == run.recording.size();
    }

    /** The results given so far. */
    public List<Datum> output() {
        return isStart() ? List.of() : step.output();
    }

    List<Datum> outputBefore() {
        return done < 2 ? List.of() : run.recording.step(done - 2).output();
    }

    InputWalk.@Nullable Reach window() {
        return isStart() ? null : run.walk.window(step, now);
    }

    /** What this step did to a collection. Nothing, if the collection went out of scope. */
    Splice change(Structure structure) {
        List<Item> after = structure.items(now);
        boolean gone = !now.collections().containsKey(structure.name())
                && !now.scalars().containsKey(structure.name());
        boolean front = structure.form() != Structure.Form.STACK && run.source.worksAtFront(line());
        return Splice.between(gone ? after : structure.items(before), after, front);
    }

    /** The value that an index in a collection leads to, in the array that the code looks it up in; empty if none. */
    String lookUp(Structure structure, Item item) {
        int index = structure.indexOf(item);
        if (index < 0 || item.parts().size() > 1) {
            return "";
        }
        String array = structure.traits().lookup();
        if (now.collections().containsKey(array)) {
            return index < now.items(array).size() ? now.items(array).get(index).text() : "";
        }
        return run.walk.placeOf(structure, item) >= 0
                        && index < run.walk.values().size()
                ? run.walk.values(step).get(index).text()
                : "";
    }
}

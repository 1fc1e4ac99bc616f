package swlab.feature.code.picture;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import swlab.engine.lane.Listing;
import swlab.engine.playback.Playable;
import swlab.engine.playback.Position;
import swlab.feature.code.Judge;
import swlab.feature.code.Submission;
import swlab.feature.code.problem.Datum;
import swlab.feature.code.problem.ProblemInput;
import swlab.feature.code.recording.RecordedStep;
import swlab.feature.code.recording.Recording;

/** A recorded run of a user's code, ready to be stepped through. Each line that ran is one step, and step 0 is the start. */
public final class CodeRun implements Playable<CodeFrame> {
    final Submission submission;
    final Recording recording;
    final SourceText source;
    final ScopeReader reader;
    final List<String> pointers;
    final InputWalk walk;
    final Extents extents;

    /** The names of the function's argument and of its list of results; empty where it has none. */
    final String inputName;

    final String outputName;

    /** The length of the longest value of the input, in characters. */
    final int valueWidth;

    final @Nullable Culprit culprit;
    /** An example in a lesson does not list the results to come, which the learner may be asked for. */
    final boolean isExample;

    private final List<Structure> structures;

    private CodeRun(
            Submission submission,
            Recording recording,
            ScopeReader reader,
            List<Structure> structures,
            List<String> pointers,
            boolean isExample) {
        this.isExample = isExample;
        this.submission = submission;
        this.recording = recording;
        this.source = new SourceText(submission.source(), submission.language());
        this.reader = reader;
        this.structures = structures;
        this.pointers = pointers;
        this.walk = new InputWalk(recording, pointers);
        this.extents = new Extents(recording, reader, structures, source);
        this.inputName = nameOf(recording, recording.inputId().orElse(-1));
        this.outputName = nameOf(recording, recording.outputId().orElse(-1));
        this.valueWidth = walk.values().stream()
                .mapToInt(value -> value.text().length())
                .max()
                .orElse(1);
        this.culprit = TroubleSearch.find(this);
    }

    /** Runs the code twice: on the input, and on a probe that shows what its variables are. Blocks, as the judge does. */
    public static CodeRun record(Submission submission, ProblemInput input) {
        Recording recording = Judge.record(submission, input);
        // Code that does not end would make the user wait a second time.
        boolean probed = recording.ending() != Recording.Ending.STOPPED || input.valueCount() > Recogniser.PROBE.size();
        Recording probe = probed ? Judge.record(submission, Recogniser.probe(submission.problem())) : recording;
        ScopeReader reader = new ScopeReader(List.of(probe, recording));
        Recogniser recogniser = new Recogniser(
                submission.problem(),
                new Usage(probe, reader),
                new SourceText(submission.source(), submission.language()),
                probed);
        String inputName = nameOf(probe, probe.inputId().orElse(-1));
        String outputName = nameOf(recording, recording.outputId().orElse(-1));
        List<Structure> structures = recogniser.structures(inputName).stream()
                .filter(structure -> !structure.name().equals(outputName))
                .toList();
        List<String> pointers =
                submission.problem().form().isClass() ? List.of() : recogniser.pointers(inputName, structures);
        return new CodeRun(submission, recording, reader, structures, pointers, false);
    }

    public Submission submission() {
        return submission;
    }

    public Recording recording() {
        return recording;
    }

    /** Its collections, apart from the input and the results. */
    public List<Structure> structures() {
        return structures;
    }

    /** The same run, with each collection that has a namesake among the choices drawn like that one. */
    public CodeRun drawing(Map<String, Structure> choices) {
        List<Structure> chosen = structures.stream()
                .map(own -> {
                    Structure choice = choices.getOrDefault(own.name(), own);
                    return own.drawnAs(choice.form(), choice.holdsIndices());
                })
                .toList();
        return choices.isEmpty() ? this : new CodeRun(submission, recording, reader, chosen, pointers, isExample);
    }

    /** The same run, shown to explain a method. What the results should be is left out, unless one is wrong. */
    public CodeRun asExample() {
        return new CodeRun(submission, recording, reader, structures, pointers, recording.firstWrongStep() == null);
    }

    /** The step at which things go wrong, or the start if nothing does. */
    public Position trouble() {
        return culprit == null ? Position.START : Position.after(culprit.step() + 1);
    }

    /** The last step that ran a line, or the start if none did. */
    public Position lastVisitTo(int line) {
        int step = recording.size() - 1;
        while (step >= 0 && recording.step(step).line() != line) {
            step--;
        }
        return Position.after(step + 1);
    }

    @Override
    public String title() {
        return submission.problem().title();
    }

    @Override
    public String subtitle() {
        return submission.problem().describe(recording.input());
    }

    @Override
    public Position end() {
        return Position.after(recording.size());
    }

    @Override
    public int steps(int operation) {
        return 1;
    }

    @Override
    public Position next(Position position) {
        int done = Math.min(position.done() + 1, recording.size());
        while (isPassedOver(done)) {
            done++;
        }
        return Position.after(done);
    }

    @Override
    public Position previous(Position position) {
        int done = Math.max(position.done() - 1, 0);
        while (isPassedOver(done)) {
            done--;
        }
        return Position.after(done);
    }

    /** In an example, stepping stops neither at a call nor at the lines of a function's helper that only work out a value. */
    private boolean isPassedOver(int done) {
        if (!isExample || done < 2 || done >= recording.size()) {
            return false;
        }
        RecordedStep step = recording.step(done - 1);
        return step.event() == RecordedStep.Event.CALL
                || (!submission.problem().form().isClass()
                        && step.event() == RecordedStep.Event.LINE
                        && step.stack().size() > 1
                        && scope(done - 1).collections().equals(scope(done - 2).collections()));
    }

    @Override
    public CodeFrame frame(Position position) {
        return new CodeFrame(this, Math.min(position.done(), recording.size()));
    }

    Listing listing() {
        return new Listing(submission.source().replace("\t", "    ").lines().toList(), Map.of());
    }

    /** Empty before the first step. */
    Scope scope(int step) {
        return step < 0 ? Scope.EMPTY : reader.read(recording.step(step), inputAndOutput(recording));
    }

    static Set<Integer> inputAndOutput(Recording recording) {
        return IntStream.concat(recording.inputId().stream(), recording.outputId().stream())
                .boxed()
                .collect(Collectors.toSet());
    }

    private static String nameOf(Recording recording, int id) {
        return IntStream.of(0, recording.size() - 1)
                .mapToObj(recording::step)
                .flatMap(step -> step.stack().stream())
                .flatMap(frame -> frame.variables().entrySet().stream())
                .filter(variable -> variable.getValue().equals(new Datum.Ref(id)))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse("");
    }
}

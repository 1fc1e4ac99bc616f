package swlab.engine.lane.faulty;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Random;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import swlab.aggregation.Aggregation;
import swlab.aggregation.Selective;
import swlab.engine.aggregation.AggregationCatalogue;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.AlgorithmCatalogue;
import swlab.engine.lane.CountingAggregation;
import swlab.engine.lane.Listing;
import swlab.engine.lane.State;
import swlab.engine.lane.ViewOptions;
import swlab.engine.mistake.Mistake;
import swlab.engine.playback.Frame;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.playback.Run;
import swlab.engine.playback.stage.Stage;
import swlab.engine.scenario.ScenarioReader;
import swlab.engine.value.Element;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;
import swlab.feature.lesson.Course;
import swlab.shell.cli.Cli;
import swlab.window.Window;

class FaultyVersionsTest {
    static Stream<Mistake> versions() {
        return Stream.of(Mistake.values()).filter(Mistake::changesCode);
    }

    @ParameterizedTest
    @EnumSource
    void everyMistakeHasItsTextsItsLessonAndAnExampleThatRuns(Mistake mistake) throws IOException {
        assertThat(List.of(mistake.title(), mistake.explanation(), mistake.belief()))
                .noneMatch(String::isBlank);
        assertThat(Course.bundled().find(mistake.lesson())).isPresent();
        assertThat(Cli.withInput(mistake.example(), "trace", "-").status()).isZero();
        assertThat(Files.readString(Path.of("docs/mistakes.md"))).contains("`" + mistake.id() + "`");
    }

    @ParameterizedTest
    @MethodSource("versions")
    void itsExampleShowsItFailingAndItsCaptionsSayWhatItDoes(Mistake mistake) {
        Playback playback = Playback.open(ScenarioReader.read(mistake.example(), "example"));
        Run<?> run = playback.runs().get(0);
        assertThat(run.firstWrong() > 0 || run.breakdown() != null).isEqualTo(!mistake.isHarmless());
        List<String> captions = new ArrayList<>();
        for (Position at = Position.START; !at.equals(playback.end()); ) {
            at = playback.next(at);
            captions.add(playback.frame(at).caption(0, true));
            captions.add(playback.frame(at).caption(0, false));
            if (!playback.frame(at).lanes().get(0).isBroken()) {
                assertThat(playback.frame(at).litLines(0, Listing.PSEUDOCODE, true))
                        .as("at %s", at)
                        .isNotEmpty();
            }
        }
        assertThat(captions)
                .anyMatch(caption -> caption.contains(mistake.deed()))
                .noneMatch(caption -> caption.isBlank() || caption.contains("{"));
    }

    @ParameterizedTest
    @MethodSource("versions")
    void itsListingsMarkTheLinesThatDiffer(Mistake mistake) {
        Playback playback = Playback.open(ScenarioReader.read(mistake.example(), "example"));
        Run<?> run = playback.runs().get(0);
        for (String language : run.algorithm().languages()) {
            Listing listing = run.listing(language);
            List<String> unmarked = new ArrayList<>(listing.lines());
            listing.changed().forEach(line -> unmarked.set(line, ""));
            List<String> right = playback.runs().get(1).listing(language).lines();
            assertThat(right)
                    .containsAll(
                            unmarked.stream().filter(line -> !line.isEmpty()).toList());
            assertThat(listing.changed().stream().map(listing.lines()::get))
                    .isNotEmpty()
                    .noneMatch(right::contains);
            assertThat(listing.lines()).noneMatch(line -> line.contains("@"));
        }
    }

    @ParameterizedTest
    @MethodSource("versions")
    @Tag("slow")
    void everyStepOfAnyRunCanBeDrawnAndTold(Mistake mistake) {
        String aggregation = ScenarioReader.read(mistake.example(), "example").aggregation();
        List<String> scripts = List.of(
                "push 3 1 2 9 9\npop all\npush 4\npop\npush 5 4\npop x2",
                "window 1\npush 2 2 1",
                "window 2s\npush 5@0s 4@1s 1@1s 3@9s",
                "window 40\ngenerate descending 90");
        for (String script : scripts) {
            Playback playback = Playback.open(ScenarioReader.read(
                    "algorithms " + mistake.algorithmId() + "\naggregation " + aggregation + "\n" + script, "run"));
            Position at = Position.after(Math.max(0, playback.end().done() - (script.contains("generate") ? 2 : 99)));
            for (; !at.equals(playback.end()); at = playback.next(at)) {
                Frame frame = playback.frame(at);
                assertThat(Stage.draw(frame, ViewOptions.DEFAULT, 900, 500).shapes())
                        .isNotEmpty();
                assertThat(List.of(frame.caption(0, true), frame.caption(0, false), frame.describe()))
                        .noneMatch(String::isBlank);
            }
        }
    }

    @Test
    void aCellSaysWhichValuesItReallyCoversInTheirOrder() {
        Playback playback = Playback.open(ScenarioReader.read(Mistake.SWAPPED.example(), "example"));
        State<?> state = playback.frame(Position.after(4)).lanes().get(0).step().state();
        assertThat(state.part("cum_aggs").texts()).containsExactly("r", "rq");
        assertThat(state.covers("cum_aggs").get(1)).extracting(Element::text).containsExactly("r", "q");
    }

    @Test
    void aBreakdownInRunNamesItsLine() {
        Cli run = Cli.withInput(
                "v\n1\n2\n3\n", "run", "-", "--agg", "sum", "--window", "2", "--algorithm", "two-stack:never-flips");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(":4:", "breaks down");
        assertThat(Cli.withInput(
                                "v\n3\n2\n1\n",
                                "run",
                                "-",
                                "--agg",
                                "max",
                                "--window",
                                "2",
                                "--algorithm",
                                "deque:no-expiry")
                        .out())
                .endsWith("1,3\n");
    }

    @Test
    @Tag("slow")
    void theChangedJavaBehavesLikeTheMistake(@TempDir Path folder) throws Exception {
        List<Mistake> inJava = versions()
                .filter(mistake -> AlgorithmCatalogue.find(mistake.algorithmId())
                        .languages()
                        .contains(Listing.JAVA))
                .toList();
        List<String> arguments = new ArrayList<>(
                List.of("-proc:none", "-cp", System.getProperty("java.class.path"), "-d", folder.toString()));
        for (Mistake mistake : inJava) {
            arguments.add(Files.writeString(folder.resolve(mistake.name() + ".java"), changedSource(mistake))
                    .toString());
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            for (Mistake mistake : inJava) {
                boolean deque = mistake.original().equals("deque");
                LabAggregation<?> aggregation = AggregationCatalogue.find(deque ? "max" : "concat", NumberType.DOUBLE);
                for (int seed = 0; seed < 20; seed++) {
                    @SuppressWarnings("unchecked")
                    Window<Element, Value> compiled = (Window<Element, Value>) loader.loadClass(mistake.name())
                            .getConstructor(deque ? Selective.class : Aggregation.class)
                            .newInstance(new CountingAggregation<>(aggregation));
                    assertThat(results(compiled, seed))
                            .as(mistake.id())
                            .isEqualTo(results(mistake.open(aggregation), seed));
                }
            }
        }
    }

    private static String changedSource(Mistake mistake) throws IOException {
        Algorithm right = AlgorithmCatalogue.find(mistake.original());
        String name = right.source().getSimpleName();
        String source = Files.readString(Path.of("src/main/java/swlab/window", name + ".java"));
        for (ChangedLines.Edit edit : ChangedLines.of(mistake)) {
            int at = source.indexOf(edit.old());
            if (edit.language().equals(Listing.JAVA)) {
                source = source.substring(0, at)
                        + edit.changed()
                        + source.substring(at + edit.old().length());
            }
        }
        return source.replace(
                        "package swlab.window;", "import swlab.window.*; import swlab.window.MonotonicDeque.Entry;")
                .replaceAll("(?m)^.*(requireNotEmpty|record Entry).*$", "")
                .replaceAll("(?<!\\.)\\b" + name + "\\b", mistake.name());
    }

    private static List<String> results(Window<Element, Value> window, int seed) {
        Random random = new Random(seed);
        List<String> results = new ArrayList<>();
        try {
            for (int pushed = 0, popped = 0; pushed < 25; ) {
                if (pushed > popped && random.nextInt(5) < 2) {
                    window.pop();
                    popped++;
                } else {
                    window.push(new Element(pushed++, new Value.Real(random.nextInt(6))));
                }
                results.add(String.valueOf(window.eval()));
            }
        } catch (NoSuchElementException brokeDown) {
            results.add("broke down");
        }
        return results;
    }
}

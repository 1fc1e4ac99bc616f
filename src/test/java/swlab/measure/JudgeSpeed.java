package swlab.measure;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import swlab.engine.lane.ViewOptions;
import swlab.engine.picture.Sketch;
import swlab.engine.playback.Position;
import swlab.feature.code.Judge;
import swlab.feature.code.Submission;
import swlab.feature.code.picture.CodeFrame;
import swlab.feature.code.picture.CodeRun;
import swlab.feature.code.problem.Language;
import swlab.feature.code.problem.Problem;
import swlab.feature.code.problem.ProblemInput;
import swlab.feature.code.problem.Problems;

/** Times Run, from the source to the verdict and the first picture, beside javac and java; then scrubs a long recording. */
public final class JudgeSpeed {
    private static final int RUNS = 9;
    private static final Problem PROBLEM = Problems.byId("window-max");

    private JudgeSpeed() {}

    public static void main(String[] arguments) throws IOException {
        String file = wholeFile(Problem.Starter.MODEL);
        Path folder = Files.createTempDirectory("swlab-judge");
        Files.writeString(folder.resolve("Main.java"), file);
        double tools = median(() -> {}, () -> {
            tool(folder, "javac", "Main.java");
            tool(folder, "java", "-cp", ".", "Main");
        });
        try (Stream<Path> made = Files.list(folder)) {
            for (Path each : made.toList()) {
                Files.delete(each);
            }
        }
        Files.delete(folder);
        System.out.println("| What | Median ms | Of javac and java |\n|---|---|---|");
        row("javac and java", tools, tools);
        for (Language language : Language.values()) {
            for (Problem.Starter starter : List.of(Problem.Starter.MODEL, Problem.Starter.BUG)) {
                String source = language == Language.JAVA ? wholeFile(starter) : PROBLEM.source(language, starter);
                Submission code = new Submission(PROBLEM, language, source);
                String name = language.title() + (starter == Problem.Starter.MODEL ? ", right" : ", wrong");
                row(name, median(Judge::warmUp, () -> run(code)), tools);
            }
        }
        System.out.println("\n| Language | Steps | Recording ms | Slowest of 1,000 jumps, ms |\n|---|---|---|---|");
        for (Language language : Language.values()) {
            scrub(language);
        }
    }

    private static void run(Submission code) {
        ProblemInput shown = Objects.requireNonNullElse(Judge.judge(code).inputToShow(), PROBLEM.example());
        show(CodeRun.record(code, shown), Position.START);
    }

    private static void scrub(Language language) {
        Random random = new Random(1);
        ProblemInput input =
                new ProblemInput.Values(random.ints(13_000, 0, 1000).boxed().toList(), 100);
        long start = System.nanoTime();
        CodeRun run = CodeRun.record(Submission.starter(PROBLEM, language, Problem.Starter.MODEL), input);
        double recording = millisSince(start);
        double slowest = 0;
        for (int jump = -100; jump < 1000; jump++) {
            start = System.nanoTime();
            show(run, Position.after(random.nextInt(run.end().done())));
            slowest = jump < 0 ? 0 : Math.max(slowest, millisSince(start));
        }
        System.out.printf(
                Locale.ROOT,
                "| %s | %,d, %s | %.0f | %.1f |%n",
                language.title(),
                run.end().done(),
                run.recording().ending().name().toLowerCase(Locale.ROOT),
                recording,
                slowest);
    }

    /** Makes the caption and the picture, as the screen does. */
    private static void show(CodeRun run, Position position) {
        CodeFrame frame = run.frame(position);
        Sketch sketch = new Sketch(700, 460);
        frame.draw(sketch, sketch.area(), ViewOptions.DEFAULT);
        if (frame.describe().isEmpty() || sketch.finish().shapes().isEmpty()) {
            throw new IllegalStateException("nothing to show at " + position);
        }
    }

    private static String wholeFile(Problem.Starter starter) {
        return "import java.util.*;\npublic class Main {\n" + PROBLEM.source(Language.JAVA, starter)
                + "public static void main(String[] a) { new Main().maxSlidingWindow(new int[] {3, 2, 1}, 2); }\n}\n";
    }

    private static void tool(Path folder, String... command) {
        command[0] = Path.of(System.getProperty("java.home"), "bin", command[0]).toString();
        try {
            if (new ProcessBuilder(command)
                            .directory(folder.toFile())
                            .inheritIO()
                            .start()
                            .waitFor()
                    != 0) {
                throw new IllegalStateException(command[0] + " failed");
            }
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private static double median(Runnable before, Runnable timed) {
        double[] times = new double[RUNS];
        for (int run = 0; run < RUNS; run++) {
            before.run();
            long start = System.nanoTime();
            timed.run();
            times[run] = millisSince(start);
        }
        Arrays.sort(times);
        return times[RUNS / 2];
    }

    private static double millisSince(long start) {
        return (System.nanoTime() - start) / 1e6;
    }

    private static void row(String what, double millis, double tools) {
        System.out.printf(Locale.ROOT, "| %s | %.0f | %.2f |%n", what, millis, millis / tools);
    }
}

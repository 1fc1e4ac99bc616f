package swlab.feature.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import swlab.engine.text.BadInput;
import swlab.feature.code.problem.Language;
import swlab.feature.code.problem.Problem;
import swlab.feature.code.problem.Problems;

@Tag("process")
@Timeout(600)
@NeedsPython
class SafetyTest {
    @TempDir
    Path folder;

    /** Stands for the app. It stops watching its child at the first step, so no time limit can end the child first. */
    public static final class App {
        static final String RUNNING = "running";

        private App() {}

        public static void main(String[] arguments) throws IOException {
            Submission code = Solutions.of("window-max", Files.readString(Path.of(arguments[0])));
            try (LoadedCode loaded = new LoadedCode(code)) {
                loaded.record(code.problem().example(), step -> {
                    System.out.println(RUNNING);
                    new CompletableFuture<Void>().join();
                });
            }
        }
    }

    static Stream<Arguments> runaways() {
        String steps = "had not finished";
        return Stream.of(
                Arguments.of(
                        Solutions.java("while (k > 0) {\nfor (int x : nums)\nk |= 1;\n}"), Verdict.STOPPED, 2, steps),
                Arguments.of(
                        Solutions.java("while (k > 0) try { while (k > 0) {} } catch (Throwable t) {}"),
                        Verdict.STOPPED,
                        2,
                        steps),
                Arguments.of(Solutions.java("k = IntStream.iterate(1, Math::abs).sum();"), Verdict.STOPPED, 2, steps),
                Arguments.of(
                        Solutions.java("var all = new ArrayList<long[]>();\nwhile (k > 0) all.add(new long[1 << 22]);"),
                        Verdict.STOPPED,
                        3,
                        "memory"),
                Arguments.of(
                        Solutions.java("while (k > 0) System.out.println(\"x\".repeat(9999));"),
                        Verdict.STOPPED,
                        2,
                        "printed"),
                Arguments.of(Solutions.java("solve(nums, k);"), Verdict.CRASHED, 2, "too deep"),
                Arguments.of(
                        Solutions.java("BigInteger.valueOf(7).pow(90_000_000).toString();"),
                        Verdict.STOPPED,
                        0,
                        "too long"),
                Arguments.of(
                        Solutions.python("while True:\n    for x in nums:\n        pass"), Verdict.STOPPED, 2, steps),
                Arguments.of(Solutions.python("while True: pass"), Verdict.STOPPED, 2, steps),
                Arguments.of(
                        Solutions.python("while True:\n    try:\n        k += 1\n    except:\n        pass"),
                        Verdict.STOPPED,
                        2,
                        steps),
                Arguments.of(Solutions.python("sum(range(10 ** 13))"), Verdict.STOPPED, 2, steps),
                Arguments.of(Solutions.python("nums = [0] * 10 ** 10"), Verdict.STOPPED, 2, steps),
                Arguments.of(Solutions.python("while True: print('x'.ljust(9999))"), Verdict.STOPPED, 2, "printed"),
                Arguments.of(Solutions.python("solve(nums, k)"), Verdict.CRASHED, 2, "too deep"),
                Arguments.of(Solutions.python("exit(0)"), Verdict.CRASHED, 2, "end the program"),
                Arguments.of(Solutions.python("import os\nos._exit(0)"), Verdict.CRASHED, 0, "ended before"),
                Arguments.of(Solutions.python("input()"), Verdict.CRASHED, 2, "EOFError"),
                Arguments.of(Solutions.python("import time\ntime.sleep(500)"), Verdict.STOPPED, 0, "too long"));
    }

    @ParameterizedTest
    @MethodSource("runaways")
    void aRunawayEndsInAVerdict(Submission code, Verdict verdict, int line, String reason) {
        Judgement judgement = Judge.judge(code);
        assertThat(judgement.message()).contains(reason);
        assertThat(judgement.verdict()).isEqualTo(verdict);
        assertThat(judgement.line()).isEqualTo(line);
        assertThat(judgement.counterexample().input().valueCount()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "new FileOutputStream(FILE).close(); | FileOutputStream",
                "new PrintWriter(FILE).close(); | PrintWriter",
                "new PrintStream(FILE).close(); | PrintStream",
                "new java.util.Formatter(FILE).close(); | Formatter",
                "java.nio.file.Files.createFile(java.nio.file.Path.of(FILE)); | Path.of",
                "Function<String, File> make = File::new; | File",
                "class Log extends PrintWriter { Log() throws Exception { super(FILE); } } new Log(); | PrintWriter",
                "new java.net.Socket(); | Socket",
                "new ProcessBuilder(); | ProcessBuilder",
                "Runtime.getRuntime(); | Runtime.getRuntime",
                "new Thread(() -> {}); | Thread",
                "new java.util.Timer(); | Timer",
                "Arrays.stream(nums).parallel(); | IntStream.parallel",
                "class Own extends ArrayList<Integer> {} new Own().parallelStream(); | Own.parallelStream",
                "class Own { protected void finalize() {} } | Own.finalize",
                "getClass().getDeclaredFields(); | Class.getDeclaredFields",
                "Class.forName(\"Solution\"); | Class.forName",
                "java.lang.invoke.MethodHandles.lookup(); | MethodHandles.lookup",
                "System.exit(0); | System.exit",
                "IntConsumer end = System::exit; | System.exit",
                "System.getenv(); | System.getenv"
            })
    void javaThatLeavesTheAllowListIsRefusedAndNotRun(String statement, String named) {
        Path file = folder.resolve("made");
        Submission code = Solutions.java(statement.replace("FILE", literal(file)));
        Judgement judgement = Judge.judge(code);
        assertThat(judgement.verdict()).isEqualTo(Verdict.REFUSED);
        assertThat(judgement.line()).isEqualTo(2);
        assertThat(judgement.message()).contains(named + ". It can");
        assertThatThrownBy(() -> Judge.record(code, code.problem().example())).isInstanceOf(BadInput.class);
        assertThat(Judge.check(code).get(0).line()).isEqualTo(2);
        assertThat(file).doesNotExist();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void pythonRunsOutOfMemoryBeforeTheComputerDoes() {
        Submission code = Solutions.python("while len(nums) < 20: nums.append(bytes(10 ** 8))");
        Judgement judgement = Judge.judge(code);
        assertThat(judgement.message()).contains("memory");
        assertThat(judgement.line()).isEqualTo(2);
    }

    @Test
    void memoryHeldInAStaticFieldStillEndsInAVerdictAndARecording() {
        Submission code = Solutions.of("window-max", """
                static List<String> all = new LinkedList<>();
                int[] solve(int[] nums, int k) {
                    while (true) all.add("x".repeat(100_000));
                }
                """);
        assertThat(Judge.judge(code).headline()).isEqualTo("Stopped at line 3 on [1], k = 1");
        assertThat(Judge.record(code, code.problem().example()).message()).contains("memory");
    }

    @Test
    void whatPythonStartedEndsWithIt() throws Exception {
        Judge.judge(Solutions.python("""
                import os, subprocess
                if not os.path.exists(%1$s):
                    started = subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(100)'])
                    with open(%1$s, 'w') as out: out.write('%%d.' %% started.pid)""".formatted(literal(folder.resolve("pid")))));
        long pid = Long.parseLong(Files.readString(folder.resolve("pid")).replace(".", ""));
        for (ProcessHandle left : ProcessHandle.of(pid).stream().toList()) {
            awaitEnd(left);
        }
    }

    @Test
    void checkingPythonRunsNoneOfIt() {
        Path file = folder.resolve("made");
        Submission code =
                Solutions.of("window-max", "open(" + literal(file) + ", 'w').close()\ndef solve(nums, k): return nums");
        assertThat(Judge.check(code)).isEmpty();
        assertThat(file).doesNotExist();
        Judge.judge(code);
        assertThat(file).exists();
    }

    @Test
    void stopEndsTheChildAndTheNextRunWorks() throws Exception {
        FutureTask<?> run = recording(waitingPython("time.sleep(170)"));
        Thread thread = new Thread(run);
        thread.start();
        ProcessHandle child = waitingChild();
        thread.interrupt();
        assertThatThrownBy(run::get).hasCauseInstanceOf(CancellationException.class);
        assertThat(child.isAlive()).isFalse();
        Submission model = Submission.starter(Problems.all().get(0), Language.PYTHON, Problem.Starter.MODEL);
        assertThat(Judge.judge(model).verdict()).isEqualTo(Verdict.RIGHT);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aChildThatIsKilledFromOutsideGivesNoVerdict() throws Exception {
        FutureTask<?> run = recording(waitingPython("time.sleep(170)"));
        new Thread(run).start();
        waitingChild().destroyForcibly();
        assertThatThrownBy(run::get).cause().isInstanceOf(NotChecked.class).hasMessageContaining("exit status 137");
    }

    @Test
    void aChildThatDoesNotStartIsNoFaultOfTheCode() {
        Submission code = Solutions.java("");
        Solutions.whileJavaCannotStart(() -> {
            assertThatThrownBy(() -> Judge.judge(code))
                    .isInstanceOf(NotChecked.class)
                    .hasMessageContaining("could not be checked");
            assertThat(Judge.check(code)).isEmpty();
        });
    }

    @Test
    void pythonEndsWhenTheAppIsKilled() throws Exception {
        // Inside one long library call Python cannot notice anything itself, which only Linux makes up for at once.
        Process app = startApp(waitingPython(OS.LINUX.isCurrentOs() ? "7 ** 10 ** 9" : "time.sleep(170)"));
        try {
            ProcessHandle child = waitingChild();
            app.destroyForcibly();
            awaitEnd(child);
        } finally {
            app.destroyForcibly();
        }
    }

    @Test
    void javaEndsWhenTheAppIsKilled() throws Exception {
        Process app = startApp(Solutions.java("BigInteger.valueOf(7).pow(90_000_000).toString();"));
        try {
            assertThat(app.inputReader(StandardCharsets.UTF_8).lines().anyMatch(App.RUNNING::equals))
                    .isTrue();
            ProcessHandle child = app.children().findFirst().orElseThrow();
            app.destroyForcibly();
            awaitEnd(child);
        } finally {
            app.destroyForcibly();
        }
    }

    @Test
    void aSourceOverTheLimitIsTurnedAway() {
        assertThatThrownBy(() -> Judge.judge(Solutions.java("//" + "x".repeat(CodeLimits.SOURCE_CHARACTERS))))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("50,000 characters");
    }

    @Test
    void aMissingPythonIsNotFound() {
        assertThat(PythonLaunch.search(List.of(List.of(folder.resolve("python3").toString()))))
                .isEmpty();
        assertThat(Judge.unavailable(Language.JAVA)).isEmpty();
    }

    /** A recording may wait far longer than a test, which leaves a busy machine time to act. */
    private static FutureTask<?> recording(Submission code) {
        return new FutureTask<>(() -> Judge.record(code, code.problem().example()));
    }

    private Submission waitingPython(String wait) {
        return Solutions.python("import os, time\nwith open(%s, 'w') as out: out.write('%%d.' %% os.getpid())\n%s"
                .formatted(literal(folder.resolve("pid")), wait));
    }

    private ProcessHandle waitingChild() throws IOException, InterruptedException {
        Path file = folder.resolve("pid");
        while (!Files.exists(file) || !Files.readString(file).endsWith(".")) {
            Thread.sleep(20);
        }
        return ProcessHandle.of(Long.parseLong(Files.readString(file).replace(".", "")))
                .orElseThrow();
    }

    private Process startApp(Submission code) throws IOException {
        Path file =
                Files.writeString(folder.resolve("solution" + code.language().extension()), code.source());
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return new ProcessBuilder(
                        java, "-cp", System.getProperty("java.class.path"), App.class.getName(), file.toString())
                .redirectErrorStream(true)
                .start();
    }

    /** In a container nobody may collect an orphan that has ended. It then stays listed, but without a command. */
    private static void awaitEnd(ProcessHandle child) throws InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(60);
        try {
            while (child.isAlive() && child.info().command().isPresent()) {
                assertThat(System.nanoTime()).as("the child is still running").isLessThan(deadline);
                Thread.sleep(20);
            }
        } finally {
            child.destroyForcibly();
        }
    }

    private static String literal(Path file) {
        return '"' + file.toString().replace("\\", "\\\\") + '"';
    }
}

package swlab.boot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import swlab.files.Home;
import swlab.files.OptionVariables;
import swlab.text.BadInput;

@Timeout(120)
class QuickStartTest {
    private static final String SECOND_JVM = "-Dswlab.starter=";

    @TempDir
    Path folder;

    private final List<Process> started = new ArrayList<>();
    private final List<String> jars = new ArrayList<>();
    private Path home;

    /** Stands in for the app: says how it was started, and exits with the first byte of its input. */
    public static final class Window {
        private Window() {}

        public static void main(String[] arguments) throws IOException {
            QuickStart.run(Window.class.getName(), arguments).ifPresent(System::exit);
            System.out.println(ManagementFactory.getRuntimeMXBean().getInputArguments() + " " + List.of(arguments));
            int status = System.in.read();
            // Input ends when the first JVM does, and a real window would not notice that.
            while (status < 0) {
                LockSupport.park();
            }
            System.exit(status);
        }
    }

    @BeforeEach
    void pack() throws IOException {
        assumeTrue(System.getProperty("java.vm.info").contains("sharing"));
        home = folder.resolve("my home");
        for (Class<?> member : List.of(QuickStart.class, Home.class, BadInput.class, Window.class)) {
            jars.add(Jars.ofPackage(member, folder).toString());
        }
    }

    @AfterEach
    void stop() {
        for (Process process : started) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly().onExit().join();
        }
    }

    @Test
    void theFirstStartMakesAnArchiveThatLaterOnesUseUntilOneCrashesOrFindsItDamaged() throws Exception {
        Path old =
                Files.createFile(Files.createDirectories(home.resolve("cache")).resolve("classes-of-an-older-jar.jsa"));
        Process first = start(List.of());
        assertThat(report(first)).contains("DumpLoadedClassList");
        while (Files.exists(old)) {
            Thread.sleep(100);
        }
        assertThat(close(first, 0)).isZero();
        assertThat(cache()).singleElement().asString().endsWith(".jsa");

        Process second = start(List.of());
        assertThat(report(second)).contains("SharedArchiveFile").contains(cache()[0]);
        assertThat(close(second, 2)).isEqualTo(2);
        assertThat(cache()).hasSize(1);

        Path archive = home.resolve("cache").resolve(cache()[0]);
        assertThat(close(start(List.of()), 134)).isEqualTo(134);
        assertThat(cache()).isEmpty();

        Files.writeString(archive, "no archive");
        assertThat(close(start(List.of()), 0)).isZero();
        assertThat(cache()).isEmpty();
    }

    @Test
    void aFileAndOptionsArePassedOnAndAShortVisitLeavesNothing() throws Exception {
        String file = Files.createFile(folder.resolve("my talk.swl")).toString();
        Process process = start(List.of("-Xmx99m", "-Dtwo=a b"), file);
        assertThat(report(process)).contains(SECOND_JVM, "-Xmx99m", "-Dtwo=a b", "[" + file + "]");
        assertThat(close(process, 0)).isZero();
        assertThat(cache()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theWindowEndsWithTheFirstJvm(boolean killed) throws Exception {
        Process first = start(List.of());
        assertThat(report(first)).contains(SECOND_JVM);
        assertEndsWith(first, killed);
    }

    @Test
    void soDoesTheRealAppFromItsOwnEntry() throws Exception {
        jars.clear();
        jars.add(Jars.ofAll(Boot.class, folder).toString());
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> entry.endsWith(".jar"))
                .forEach(jars::add);
        Process first = QuickStart.java(List.of(
                        "-Dglass.platform=Monocle",
                        "-Dmonocle.platform=Headless",
                        "-Dprism.order=sw",
                        "-Dswlab.home=" + home,
                        "-cp",
                        String.join(File.pathSeparator, jars),
                        Boot.class.getName()))
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        started.add(first);
        while (first.children().findAny().isEmpty()) {
            Thread.sleep(100);
        }
        assertThat(first.waitFor(2, TimeUnit.SECONDS)).isFalse();
        assertEndsWith(first, true);
    }

    private static void assertEndsWith(Process first, boolean killed) throws InterruptedException {
        ProcessHandle window = first.children().findFirst().orElseThrow();
        try {
            if (killed) {
                first.destroyForcibly();
            } else {
                first.destroy();
            }
            first.waitFor();
            // A process that nobody reaps stays listed, but without its command.
            for (int i = 0; i < 300 && window.info().command().isPresent(); i++) {
                TimeUnit.MILLISECONDS.sleep(100);
            }
            assertThat(window.info().command()).isEmpty();
        } finally {
            window.destroyForcibly();
        }
    }

    @Test
    void aHomeThatCannotBeWrittenToCostsOnlyTheArchive() throws Exception {
        Files.createFile(home);
        assertThat(report(start(List.of()))).contains(SECOND_JVM).doesNotContain("DumpLoadedClassList");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-Dswlab.quickstart=false", "-XX:+UseSerialGC", "-Xshare:off"})
    void aJvmThatWasSetUpOnPurposeIsKept(String option) throws Exception {
        assertThat(report(start(List.of(option)))).contains(option).doesNotContain(SECOND_JVM);
    }

    @Test
    void anInstalledAppKeepsItsJvmExceptOnLinux() throws Exception {
        String report = report(start(List.of("-Djpackage.app-path=swlab")));
        assertThat(report.contains(SECOND_JVM)).isEqualTo(OS.LINUX.isCurrentOs());
    }

    @Test
    void mavenAndTheInstallerGetTheSameOptions() {
        assertThat(System.getProperty("maven.options")).isEqualTo(String.join(" ", QuickStart.WINDOW_OPTIONS));
    }

    @Test
    void optionsFromTheEnvironmentOrAFileArePassedOnToo() throws Exception {
        Path file = Files.writeString(folder.resolve("options"), "-Dfrom=file");
        assertThat(report(start(List.of("@" + file)))).contains(SECOND_JVM, "-Dfrom=file");
        for (String variable : OptionVariables.NAMES) {
            ProcessBuilder builder = command(List.of()).redirectError(Redirect.DISCARD);
            builder.environment().put(variable, "-Dfrom=environment");
            started.add(builder.start());
            assertThat(report(started.get(started.size() - 1))).contains(SECOND_JVM, "-Dfrom=environment");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -jar a.jar t.swl                     | []
            -Xmx1g -Da=b -jar a.jar t.swl        | [-Xmx1g, -Da=b]
            -Xmx1g -cp a.jar -Da=b Main t.swl    | [-Xmx1g, -Da=b]
            -verbose -jar a.jar t.swl            |
            @options -jar a.jar t.swl            |
            -cp a.jar @options t.swl             |
            -Da=b Main t.swl                     |
            -jar a.jar other.swl                 |
            t.swl                                |
            """)
    void onlyAPlainCommandLineIsReadWithoutAskingTheJvm(String line, String options) {
        assertThat(JvmOptions.read(List.of(line.split(" ")), List.of("t.swl")).map(List::toString))
                .isEqualTo(Optional.ofNullable(options));
    }

    @Test
    void aCommandRunsInTheFirstJvm() throws Exception {
        assertThat(report(start(List.of(), "lessons"))).endsWith("[lessons]").doesNotContain(SECOND_JVM);
    }

    @Test
    void soDoClassesInAFolder() throws Exception {
        jars.add(folder.toString());
        assertThat(report(start(List.of()))).endsWith("[]").doesNotContain(SECOND_JVM);
    }

    private Process start(List<String> options, String... arguments) throws IOException {
        Process process = command(options, arguments).redirectErrorStream(true).start();
        started.add(process);
        return process;
    }

    private ProcessBuilder command(List<String> options, String... arguments) {
        List<String> command = new ArrayList<>(options);
        command.addAll(
                List.of("-Dswlab.home=" + home, "-cp", String.join(File.pathSeparator, jars), Window.class.getName()));
        command.addAll(List.of(arguments));
        return QuickStart.java(command);
    }

    private static String report(Process process) throws IOException {
        return process.inputReader(StandardCharsets.UTF_8).readLine();
    }

    private static int close(Process process, int status) throws IOException, InterruptedException {
        process.getOutputStream().write(status);
        process.getOutputStream().close();
        return process.waitFor();
    }

    private String[] cache() {
        return home.resolve("cache").toFile().list();
    }
}

package swlab.boot;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import swlab.files.Home;
import swlab.files.OptionVariables;

/**
 * Opens the window in a second JVM, because a jar cannot carry the JVM options that make it start quickly. The window
 * waits for all that is done here, so it avoids streams, which are slow at their first use.
 */
public final class QuickStart {
    /** Ten times the defaults. The optimizing compiler then leaves the cores to the start, and later to the frames. */
    private static final List<String> LATE_OPTIMIZING = List.of(
            "-XX:Tier4InvocationThreshold=50000",
            "-XX:Tier4MinInvocationThreshold=6000",
            "-XX:Tier4CompileThreshold=150000",
            "-XX:Tier4BackEdgeThreshold=400000");

    /** Code that gathers no profile is quicker to compile and to run. Java 25 would optimize badly without one. */
    private static final List<String> NO_PROFILE = List.of(
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:-C1ProfileBranches",
            "-XX:-C1ProfileCheckcasts",
            "-XX:-C1ProfileCalls",
            "-XX:-C1ProfileInlinedCalls");

    /** The quick compiler then has less to compile. */
    private static final String LESS_INLINING = "-XX:C1MaxInlineSize=15";

    /** The start then ends before the first collection. */
    private static final String ROOM_TO_START = "-XX:NewSize=40m";

    /** The window's classes then fit without the collection that would make room for them, and cost a frame. */
    private static final String ROOM_FOR_CLASSES = "-XX:MetaspaceSize=64m";

    /** What survives a collection is mostly a run's, and would otherwise be copied at each of the next fifteen. */
    private static final String SHORT_PAUSES = "-XX:MaxTenuringThreshold=1";

    /** For the window, on this Java. */
    public static final List<String> WINDOW_OPTIONS =
            windowOptions(Runtime.version().feature());

    private static final String SWITCH = "swlab.quickstart";

    /** Tells the second JVM the process number of the first. */
    private static final String STARTER = "swlab.starter";

    /** By then the window has loaded what it needs to start. */
    private static final int SETTLING_SECONDS = 5;

    private static final int CLOSING_SECONDS = 5;

    private static final int TERMINATED = 143;

    /** The exit statuses after closing, after a plain complaint, and after the signals that stop a program. */
    private static final Set<Integer> ORDINARY_ENDS = Set.of(0, 2, 129, 130, 137, TERMINATED);

    private QuickStart() {}

    /** The second JVM's exit status, or nothing if the caller has to do the work itself. The main class must call this again, in the second JVM. */
    public static OptionalInt run(String mainClass, String[] arguments) {
        Long starter = Long.getLong(STARTER);
        if (starter != null) {
            ClassArchive.discardIfUnused();
            endWith(starter);
            return OptionalInt.empty();
        }
        String classPath = System.getProperty("java.class.path", "");
        if (!opensWindow(arguments) || !isAllJars(classPath) || !isWanted()) {
            return OptionalInt.empty();
        }
        Optional<List<String>> options = JvmOptions.toPassOn(arguments);
        if (options.isEmpty()) {
            return OptionalInt.empty();
        }
        ClassArchive archive = new ClassArchive(Home.folder().resolve("cache"), classPath);
        List<String> command = new ArrayList<>(WINDOW_OPTIONS);
        if (Runtime.version().feature() >= 22) {
            command.add("--enable-native-access=ALL-UNNAMED");
        }
        if (Runtime.version().feature() >= 23) {
            command.add("--sun-misc-unsafe-memory-access=allow");
        }
        command.addAll(archive.options());
        command.addAll(options.get());
        command.addAll(List.of("-D" + STARTER + "=" + ProcessHandle.current().pid(), "-cp", classPath, mainClass));
        command.addAll(List.of(arguments));
        try {
            return OptionalInt.of(attend(java(command).inheritIO().start(), archive));
        } catch (IOException e) {
            archive.abandon();
            return OptionalInt.empty();
        }
    }

    /** A first JVM that is killed outright runs no hook, and would leave the window behind. */
    private static void endWith(long starter) {
        Thread watcher = new Thread(() -> {
            // Not at once, because the start needs the cores.
            LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(2));
            ProcessHandle.of(starter).ifPresent(first -> first.onExit().join());
            System.exit(TERMINATED);
        });
        watcher.setDaemon(true);
        watcher.start();
    }

    /** A wrong guess costs only time, since the second JVM reads the arguments properly. No command has a dot. */
    private static boolean opensWindow(String[] arguments) {
        return arguments.length == 0
                || (arguments.length == 1 && arguments[0].contains(".") && new File(arguments[0]).isFile());
    }

    /** Classes in a folder cannot be archived. */
    private static boolean isAllJars(String classPath) {
        for (String entry : classPath.split(File.pathSeparator, -1)) {
            if (!new File(entry).isFile()) {
                return false;
            }
        }
        return true;
    }

    private static List<String> windowOptions(int java) {
        List<String> options = new ArrayList<>(LATE_OPTIMIZING);
        options.add(LESS_INLINING);
        options.add(ROOM_TO_START);
        options.add(ROOM_FOR_CLASSES);
        options.add(SHORT_PAUSES);
        if (java == 17) {
            options.addAll(NO_PROFILE);
        }
        return List.copyOf(options);
    }

    /** This JVM's own program. The options in the environment are already among the input arguments. */
    static ProcessBuilder java(List<String> arguments) {
        List<String> command = new ArrayList<>(arguments);
        command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
        return OptionVariables.hiddenFrom(new ProcessBuilder(command));
    }

    /** On macOS and Windows an installed app must own its window, or the dock and the task bar would show it as Java. */
    private static boolean isWanted() {
        return !"false".equals(System.getProperty(SWITCH))
                && (System.getProperty("jpackage.app-path") == null || "Linux".equals(System.getProperty("os.name")))
                && System.getProperty("java.vm.name", "").endsWith("Server VM")
                && ClassArchive.isInUse();
    }

    private static int attend(Process window, ClassArchive archive) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            window.destroy();
            archive.abandon();
            window.onExit()
                    .completeOnTimeout(window, CLOSING_SECONDS, TimeUnit.SECONDS)
                    .join();
        }));
        try {
            if (!window.waitFor(SETTLING_SECONDS, TimeUnit.SECONDS)) {
                archive.buildWhileAlive(window);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        int status = window.onExit().join().exitValue();
        if (!ORDINARY_ENDS.contains(status)) {
            archive.discard();
        }
        return status;
    }
}

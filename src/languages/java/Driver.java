package __judge__;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * The program around a Java solution; see judge/protocol.rs. It has its own package, where no class
 * of the user's can hide one of java.lang.
 */
public final class Driver {
    private static final long STACK_BYTES = 8 << 20;
    private static final int FRAMES_SHOWN = 4;
    private static final FileOutputStream RECORDS = new FileOutputStream(FileDescriptor.err);
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private Driver() {}

    /** Calls the function of a new Solution. */
    public interface Function {
        Object call(int[][][] boards) throws Throwable;
    }

    /** Any line after the last is ours, and is left out of a stack trace. */
    public static void run(int lastLine, Function function) throws InterruptedException, IOException {
        Runnable solve = () -> {
            try (BufferedReader plan = new BufferedReader(new FileReader("plan"))) {
                for (String batch; (batch = plan.readLine()) != null; ) {
                    call(function, readBatch(batch));
                }
            } catch (Throwable thrown) {
                report(thrown, lastLine);
            }
            Runtime.getRuntime().halt(0);
        };
        record("ready");
        new Thread(null, solve, "solution", STACK_BYTES).start();
        watchHeap();
    }

    /** With a heap that is all but full, Java collects in vain for 20 s before it gives up. */
    private static void watchHeap() throws InterruptedException, IOException {
        byte[] words = encoded("out_of_memory");
        while (true) {
            Thread.sleep(100);
            if (!isHeapFull()) continue;
            // What fills the heap may be only garbage.
            System.gc();
            if (isHeapFull()) break;
        }
        RECORDS.write(words);
        Runtime.getRuntime().halt(0);
    }

    private static boolean isHeapFull() {
        Runtime runtime = Runtime.getRuntime();
        return runtime.totalMemory() - runtime.freeMemory() > runtime.maxMemory() * 0.95;
    }

    private static void call(Function function, int[][][][] calls) throws Throwable {
        Object answer = null;
        long cpuStart = THREADS.getCurrentThreadCpuTime();
        long start = System.nanoTime();
        for (int[][][] boards : calls) {
            answer = function.call(boards);
        }
        long time = System.nanoTime() - start;
        long cpuTime = THREADS.getCurrentThreadCpuTime() - cpuStart;
        record("done " + time + " " + cpuTime + " - - " + spelled(answer));
    }

    private static String spelled(Object answer) {
        String text = String.valueOf(answer);
        text = text.substring(0, Math.min(text.length(), 80));
        if (answer instanceof String) return '"' + text + '"';
        if (answer instanceof Number && text.indexOf('.') < 0) return text;
        return (answer == null ? "null" : answer.getClass().getSimpleName()) + " " + text;
    }

    private static int[][][][] readBatch(String batch) {
        return Arrays.stream(batch.split(" "))
                .map(call -> Arrays.stream(call.split(",")).map(Driver::readBoard).toArray(int[][][]::new))
                .toArray(int[][][][]::new);
    }

    private static int[][] readBoard(String board) {
        return Arrays.stream(board.split("/"))
                .map(row -> row.chars().map(digit -> digit - '0').toArray())
                .toArray(int[][]::new);
    }

    private static void report(Throwable thrown, int lastLine) {
        while (thrown instanceof ExceptionInInitializerError) {
            thrown = thrown.getCause();
        }
        if (thrown instanceof OutOfMemoryError) {
            record("out_of_memory");
            return;
        }
        StringBuilder text = new StringBuilder("crash The solution threw " + thrown);
        text.setLength(Math.min(text.length(), 1000));
        Arrays.stream(thrown.getStackTrace())
                .filter(frame -> "Solution.java".equals(frame.getFileName()))
                .filter(frame -> frame.getLineNumber() > 1 && frame.getLineNumber() - 1 <= lastLine)
                .limit(FRAMES_SHOWN)
                .forEach(frame -> {
                    // The site's imports take the first line.
                    String place = "__submission__.java:" + (frame.getLineNumber() - 1);
                    text.append("\n  at " + frame.getClassName() + "." + frame.getMethodName() + "(" + place + ")");
                });
        record(text.toString());
    }

    private static byte[] encoded(String text) {
        return ("\n\036__judge__ " + text.replace('\n', '\037') + "\n").getBytes(StandardCharsets.UTF_8);
    }

    private static void record(String text) {
        System.out.flush();
        try {
            RECORDS.write(encoded(text));
        } catch (IOException closed) {
            Runtime.getRuntime().halt(1);
        }
    }
}

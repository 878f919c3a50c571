class Program {
    static void Main() {
        Console.WriteLine(Console.ReadLine().Split().Sum(int.Parse) - 2);
    }
}

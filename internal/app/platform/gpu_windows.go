package platform

// A laptop with two GPUs starts a program on the integrated one, unless the program exports these. NVIDIA's and AMD's
// drivers look for them as it loads.

/*
__declspec(dllexport) unsigned long NvOptimusEnablement = 1;
__declspec(dllexport) int AmdPowerXpressRequestHighPerformance = 1;
*/
import "C"

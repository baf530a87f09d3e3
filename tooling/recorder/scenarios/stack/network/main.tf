variable "seed" {}

module "subnet" {
  source = "./subnet"
  count  = 2
  vpc_id = terraform_data.vpc.id
}

resource "terraform_data" "vpc" {
  input = var.seed

  provisioner "local-exec" {
    command = "sleep 0.5"
  }
}

resource "terraform_data" "flow_log" {
  input = terraform_data.vpc.id

  provisioner "local-exec" {
    command = "sleep 0.1"
  }
}

output "subnet_id" {
  value = module.subnet[0].id
}
